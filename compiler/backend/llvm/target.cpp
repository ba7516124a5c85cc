// Targets, from LLVM's knowledge of CPUs.
#include "backend/target.h"

#include <algorithm>
#include <mutex>
#include <optional>
#include <set>
#include <tuple>

#include <convc/abi.h>
#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/Target/TargetMachine.h>
#include <llvm/TargetParser/Host.h>

#include "backend/cpu_features.h"
#include "backend/dot_instruction.h"
#include "backend/llvm/machine.h"
#include "backend/llvm/triple.h"
#include "support/error.h"

namespace convc {
namespace {

using llvm::Triple;

constexpr const char* x86_64_linux = "x86_64-unknown-linux-gnu";
constexpr const char* aarch64_linux = "aarch64-unknown-linux-gnu";

// Null if this LLVM has none.
const llvm::Target* find_code_generator(const std::string& triple) {
  static std::once_flag once;
  std::call_once(once, [] {
    llvm::InitializeAllTargetInfos();
    llvm::InitializeAllTargets();
    llvm::InitializeAllTargetMCs();
    llvm::InitializeAllAsmPrinters();
  });
  std::string ignored;
  return llvm::TargetRegistry::lookupTarget(triple, ignored);
}

// A triple may name any system and object format, and LLVM crashes on those that it cannot pair.
bool has_object_writer(const Triple& triple) {
  const bool is_common = triple.isX86() || triple.isAArch64() || triple.isThumb();
  switch (triple.getObjectFormat()) {
    case Triple::ELF: return !triple.isWasm() && !triple.isOSAIX();
    case Triple::Wasm: return triple.isWasm();
    case Triple::MachO: return is_common || triple.isARM();
    case Triple::COFF: return is_common && (triple.isOSWindows() || (triple.isUEFI() && !triple.isThumb()));
    default: return false;
  }
}

// LLVM also knows GPUs and the like, and weights are packed little-endian.
bool is_supported(const Triple& triple) {
  const bool is_cpu = triple.isX86() || triple.isAArch64() || triple.isARM() || triple.isThumb() ||
                      triple.isRISCV() || triple.isPPC64() || triple.isLoongArch64() || triple.isWasm();
  return is_cpu && triple.isLittleEndian() && has_object_writer(triple) &&
         find_code_generator(triple.str()) != nullptr;
}

// The vendor says only who built LLVM, and the output should not.
std::string host_triple() {
  Triple triple(llvm::sys::getProcessTriple());
  if (triple.isOSLinux()) triple.setVendor(Triple::UnknownVendor);
  return triple.str();
}

// Code for two triples can share a process only if this is the same for both.
auto binary_interface_of(const Triple& triple) {
  const bool has_short_pointers = triple.isX32() || triple.getEnvironment() == Triple::GNUILP32;
  return std::tuple(triple.getArch(), triple.getObjectFormat(), triple.isOSWindows(), has_short_pointers);
}

// Empty where LLVM's default is the baseline.
std::string baseline_cpu(const Triple& triple) {
  if (triple.isX86()) return triple.isArch64Bit() ? "x86-64" : "pentium4";
  return triple.isAArch64() ? "generic" : "";
}

// Whether the runtime can detect this architecture's optional features.
bool has_feature_detection(const Triple& triple) {
  return triple.getArch() == Triple::x86_64 || triple.isAArch64();
}

std::unique_ptr<llvm::MCSubtargetInfo> subtarget(const std::string& triple, const std::string& cpu,
                                                 const std::vector<std::string>& features) {
  return std::unique_ptr<llvm::MCSubtargetInfo>(
      find_code_generator(triple)->createMCSubtargetInfo(triple, cpu, llvm::join(features, ",")));
}

// With those that the CPU and the listed features imply.
std::set<std::string> enabled_features(const Target& target) {
  std::set<std::string> names;
  for (const auto& feature :
       subtarget(target.triple, target.cpu, target.features)->getEnabledProcessorFeatures()) {
    names.insert(feature.Key);
  }
  return names;
}

// LLVM aborts on a CPU that is too old for the triple, so that counts as unknown.
bool has_cpu(const std::string& triple_name, const std::string& cpu) {
  const Triple triple(triple_name);
  if (!is_supported(triple)) return false;
  if (cpu.empty()) return true;
  if (!subtarget(triple_name, "", {})->isCPUStringValid(cpu)) return false;
  if (!triple.isX86() && !triple.isRISCV()) return true;
  const bool is_64_bit = enabled_features({.triple = triple_name, .cpu = cpu}).contains("64bit");
  return triple.isX86() ? is_64_bit || triple.isArch32Bit() : is_64_bit == triple.isArch64Bit();
}

Target host_target() {
  Target target{.triple = host_triple(), .cpu = llvm::sys::getHostCPUName().str()};
  if (target.cpu == "generic") target.cpu = baseline_cpu(Triple(target.triple));
  target.name = target.cpu.empty() ? target.triple : target.cpu;
  // A virtual machine may hide some of its CPU's features.
  for (const auto& feature : llvm::sys::getHostCPUFeatures()) {
    target.features.push_back((feature.getValue() ? "+" : "-") + feature.getKey().str());
  }
  std::ranges::sort(target.features);
  // On AArch64, LLVM infers most features from the CPU's name, although the kernel may disable them.
  for (const CpuFeature& feature : cpu_features) {
    const std::string name(feature.name);
    if (convc_cpu_has((name + "=1").c_str()) == 0) target.features.push_back("-" + name);
  }
  return target;
}

std::optional<Target> find_target(const std::string& name) {
  // The name goes into generated code as it is.
  const auto is_plain = [](char c) { return llvm::isAlnum(c) || llvm::StringRef("-_.:").contains(c); };
  if (name.empty() || !std::ranges::all_of(name, is_plain)) return std::nullopt;

  for (const std::string& triple : {host_triple(), std::string(x86_64_linux), std::string(aarch64_linux)}) {
    if (has_cpu(triple, name)) return Target{.name = name, .triple = triple, .cpu = name};
  }
  const auto [first, second] = llvm::StringRef(name).split(':');
  const std::string triple = llvm_backend::normalize_triple(first);
  const std::string cpu = second.empty() ? baseline_cpu(Triple(triple)) : second.str();
  if (!has_cpu(triple, cpu)) return std::nullopt;
  return Target{.name = name, .triple = triple, .cpu = cpu};
}

// Fills in what follows from the CPU's features.
Target describe(Target target) {
  const Triple triple(target.triple);
  const std::set<std::string> enabled = enabled_features(target);
  if (has_feature_detection(triple)) target.features.clear();
  for (const CpuFeature& feature : cpu_features) {
    const std::string name(feature.name);
    if (enabled.contains(name) && !has_feature(target, name)) target.features.push_back("+" + name);
  }

  target.lanes = enabled.contains("sse2") || enabled.contains("neon") ? 4 : 1;
  if (enabled.contains("avx")) target.lanes = 8;
  if (enabled.contains("avx512f")) {
    target.lanes = 16;
    target.l2_bytes = int64_t{1} << 20;
  }
  target.registers = enabled.contains("avx512f") ? 32 : 16;
  // Of its 32, compilers take several to load ahead, and spill a tile that needs them.
  if (triple.isAArch64()) target.registers = 24;
  if (triple.getArch() == Triple::x86) target.registers = 8;
  target.has_fma = triple.isAArch64() || enabled.contains("fma");
  target.dot = dot_instruction(target, 4).value_or(IntegerDot{});
  return target;
}

// LLVM's back end compiles it for any CPU of this machine's architecture.
Target generic_target() {
  const std::string triple = host_triple();
  return {.name = "generic",
          .triple = triple,
          .cpu = baseline_cpu(Triple(triple)),
          .generic = true,
          .lanes = 1,
          .dot = {1, DType::Int8}};
}

Target portable_target() {
  const std::string triple = host_triple();
  const auto level = [&](const std::string& cpu) {
    return describe({.name = cpu, .triple = triple, .cpu = cpu});
  };
  Target target = level(baseline_cpu(Triple(triple)));
  target.name = "portable";
  target.portable = true;
  if (Triple(triple).getArch() == Triple::x86_64) target.upgrades = {level("x86-64-v3"), level("x86-64-v4")};
  return target;
}

}  // namespace

Target resolve_target(std::string_view name) {
  if (name == "native") return describe(host_target());
  if (name == "generic") return generic_target();
  if (name == "portable") return portable_target();
  if (const std::optional<Target> target = find_target(std::string(name))) return describe(*target);
  throw Error({}, fmt::format("unknown target '{}'", name),
              "use native, portable, generic, x86-64, x86-64-v3, x86-64-v4, aarch64, an x86-64 or AArch64 "
              "CPU that LLVM knows (znver3, cortex-a76), a little-endian triple, or TRIPLE:CPU");
}

bool runs_on_host(const Target& target) {
  return binary_interface_of(Triple(target.triple)) == binary_interface_of(Triple(host_triple())) &&
         convc_cpu_has(required_features(target).c_str()) != 0;
}

std::string llvm_backend::get_instruction_set_cpu(const Target& target) {
  const Triple triple(target.triple);
  return has_feature_detection(triple) ? baseline_cpu(triple) : target.cpu;
}

std::unique_ptr<llvm::TargetMachine> llvm_backend::make_machine(const Target& target) {
  const llvm::Target* generator = find_code_generator(target.triple);
  ensure(generator != nullptr, "a target comes from resolve_target");
  return std::unique_ptr<llvm::TargetMachine>(generator->createTargetMachine(
      target.triple, get_instruction_set_cpu(target), llvm::join(target.features, ","), llvm::TargetOptions(),
      llvm::Reloc::PIC_, std::nullopt, llvm::CodeGenOptLevel::Default));
}

}  // namespace convc
