#include "backend/llvm/triple.h"

#include <algorithm>
#include <vector>

#include <fmt/core.h>
#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/SmallVector.h>
#include <llvm/TargetParser/Triple.h>

#include "support/error.h"
#include "support/spelling.h"

namespace convc::llvm_backend {
namespace {

using llvm::Triple;
using Names = std::vector<std::string>;

template <class Enum>
void append_names(Names& names, Enum last, llvm::StringRef (*get_name)(Enum)) {
  for (int value = 0; value <= last; ++value) names.push_back(get_name(static_cast<Enum>(value)).str());
}

// With the aliases that LLVM also parses, and what stands for the system on bare metal.
Names list_systems() {
  Names names;
  append_names(names, Triple::LastOSType, Triple::getOSTypeName);
  names.insert(names.end(),
               {"macos", "win32", "mingw32", "cygwin", "visionos", "wasip", "none", "elf", "eabi", "eabihf"});
  return names;
}

Names list_components() {
  Names names = list_systems();
  append_names(names, Triple::LastEnvironmentType, Triple::getEnvironmentTypeName);
  append_names(names, Triple::LastVendorType, Triple::getVendorTypeName);
  append_names(names, Triple::XCOFF, Triple::getObjectFormatTypeName);
  names.emplace_back("androideabi");
  return names;
}

// A version may follow the name, as in macos14.2 or android34.
bool is_listed(llvm::StringRef component, const Names& names) {
  return std::ranges::count(names, component) > 0 ||
         (!component.empty() && std::ranges::count(names, component.rtrim("0123456789.")) > 0);
}

// Distributions and chip makers choose their own vendor, as in aarch64-poky-linux and riscv32-esp-elf. Before
// "elf", the component may also be the system, so one that resembles a system's name is a misspelling.
bool has_vendor(llvm::ArrayRef<llvm::StringRef> components) {
  constexpr size_t max_acronym_length = 3;
  const Names systems = list_systems();
  if (components.size() < 3 || !is_listed(components[2], systems)) return false;
  const bool is_system = Triple("", "", components[2]).getOS() != Triple::UnknownOS;
  return is_system || components[1].size() <= max_acronym_length ||
         did_you_mean(components[1].str(), systems).empty();
}

// LLVM would take a misspelt system for none, and match an environment by a prefix: gnueabhf as gnu.
void validate_components(llvm::StringRef name) {
  llvm::SmallVector<llvm::StringRef> components;
  name.split(components, '-');
  const Names known = list_components();
  for (size_t i = has_vendor(components) ? 2 : 1; i < components.size(); ++i) {
    const std::string component = components[i].str();
    if (is_listed(component, known)) continue;
    const std::string suggestion = did_you_mean(component, known);
    throw Error(
        {}, fmt::format("unknown system or environment '{}' in the target '{}'", component, name.str()),
        suggestion.empty() ? "write ARCHITECTURE-SYSTEM-ENVIRONMENT, as in aarch64-linux-gnu" : suggestion);
  }
}

}  // namespace

std::string normalize_triple(std::string_view name) {
  Triple triple(Triple::normalize(name));
  const Triple::ArchType architecture = triple.getArch();
  if (architecture == Triple::UnknownArch) return triple.str();
  validate_components(name);
  if (architecture != Triple::x86_64 && architecture != Triple::aarch64) return triple.str();

  if (name.find('-') == std::string_view::npos) triple = Triple(name, "unknown", "linux", "gnu");
  triple.setArch(architecture, triple.getSubArch());
  return triple.str();
}

}  // namespace convc::llvm_backend
