// NAME_supported checks every CPU feature that the code may use.
#include <algorithm>
#include <memory>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/MC/TargetRegistry.h>

#include "backend/cpu_features.h"
#include "backend/emit.h"
#include "backend/target.h"
#include "loop/builder.h"
#include "tests/support/catch.h"
#include "tests/support/run_quietly.h"
#include "tests/support/test_files.h"

namespace convc::test {
namespace {

using Features = std::set<std::string>;

const std::string x86_64_linux = "x86_64-unknown-linux-gnu";
const std::string aarch64_linux = "aarch64-unknown-linux-gnu";

std::unique_ptr<llvm::MCSubtargetInfo> make_subtarget(const std::string& triple, const std::string& cpu,
                                                      const std::string& features = "") {
  resolve_target("native");  // registers LLVM's targets
  std::string error;
  const llvm::Target* target = llvm::TargetRegistry::lookupTarget(triple, error);
  REQUIRE(target != nullptr);
  return std::unique_ptr<llvm::MCSubtargetInfo>(target->createMCSubtargetInfo(triple, cpu, features));
}

Features get_enabled_features(const llvm::MCSubtargetInfo& subtarget) {
  Features names;
  for (const auto& feature : subtarget.getEnabledProcessorFeatures()) names.insert(feature.Key);
  return names;
}

// Empty if `prefix` is absent.
std::string find_quoted_text(const std::string& ir, const std::string& prefix) {
  const size_t position = ir.find(prefix + '"');
  if (position == std::string::npos) return "";
  const size_t start = position + prefix.size() + 1;
  return ir.substr(start, ir.find('"', start) - start);
}

struct GeneratedFeatures {
  Features usable;   // by LLVM, according to the function attributes
  Features checked;  // by NAME_supported
};

GeneratedFeatures read_generated_features(const Target& target) {
  loop::Program program{"net"};
  loop::Builder entry;
  entry.add_buffer({"workspace", DType::Float32, 0, true});
  entry.add_buffer({"weights", DType::Float32, 0, false});
  program.functions.push_back(std::move(entry).finish("entry", ""));
  const std::string ir = emit_unoptimized_llvm(program, target).back().bytes;

  GeneratedFeatures features;
  features.usable = get_enabled_features(*make_subtarget(
      target.triple, find_quoted_text(ir, "\"target-cpu\"="), find_quoted_text(ir, "\"target-features\"=")));
  std::istringstream words(find_quoted_text(ir, "x i8] c"));
  for (std::string word; words >> word;) {
    if (word.ends_with("=1")) features.checked.insert(word.substr(0, word.size() - 2));
  }
  return features;
}

TEST_CASE("for each CPU that LLVM knows, every usable feature is checked", "[cpu]") {
  const std::string triple = GENERATE(x86_64_linux, aarch64_linux);
  const auto baseline = make_subtarget(triple, triple == x86_64_linux ? "x86-64" : "generic");
  const Features baseline_features = get_enabled_features(*baseline);
  int cpu_count = 0;
  for (const auto& cpu : baseline->getAllProcessorDescriptions()) {
    INFO(cpu.Key);
    const Features cpu_has = get_enabled_features(*make_subtarget(triple, cpu.Key));
    if (triple == x86_64_linux && !cpu_has.contains("64bit")) continue;
    ++cpu_count;

    auto [usable, checked] = read_generated_features(resolve_target(triple + ":" + cpu.Key));
    CHECK(std::ranges::includes(cpu_has, checked));
    if (checked.contains("sha3")) checked.insert("sha2");        // the architecture requires both
    if (checked.contains("avx512f")) checked.insert("evex512");  // LLVM's name for its 512-bit forms
    usable.erase("use-scalar-inc-vl");                           // implied by sve2, but only tunes the code
    checked.insert(baseline_features.begin(), baseline_features.end());
    CHECK(usable == checked);
  }
  CHECK(cpu_count > 50);
}

TEST_CASE("a CPU keeps the features that arithmetic uses, and requires no others", "[cpu]") {
  const auto [cpu, required, unused] = GENERATE(table<std::string, Features, std::string>({
      {"sapphirerapids", {"avx512fp16", "avx512bf16", "avx512vnni", "f16c", "lzcnt"}, "amx-tile"},
      {"neoverse-v2", {"sve2", "fullfp16", "i8mm", "bf16", "lse", "dotprod"}, "mte"},
      {"cortex-a72", {}, "sha2"},  // absent from the Raspberry Pi 4
  }));
  INFO(cpu);
  const Features checked = read_generated_features(resolve_target(cpu)).checked;
  CHECK(std::ranges::includes(checked, required));
  CHECK_FALSE(checked.contains(unused));
}

TEST_CASE("each feature's macro is the one that Clang defines for it", "[cpu]") {
  const std::string triple = GENERATE(x86_64_linux, aarch64_linux);
  const std::string cpus =
      triple == x86_64_linux ? "graniterapids arrowlake-s bdver4" : "neoverse-v2 apple-m4";
  std::istringstream words(cpus);
  for (std::string cpu; words >> cpu;) {
    const std::string flag = (triple == x86_64_linux ? "-march=" : "-mcpu=") + cpu;
    const std::string macros =
        run_quietly({"clang-19", "--target=" + triple, flag, "-dM", "-E", "-xc", "/dev/null"}, ".");
    const Target target = resolve_target(cpu);
    for (const CpuFeature& feature : cpu_features) {
      INFO(cpu << ": " << feature.name);
      const bool is_defined = macros.find(fmt::format(" {} 1\n", feature.macro)) != std::string::npos;
      CHECK(is_defined == has_feature(target, feature.name));
    }
  }
}

#ifdef __x86_64__
// Those of the x86 features that the runtime reports as missing, given the mock registers.
Features find_missing_features(const std::string& cpuid, const std::string& xcr0) {
  const Scratch scratch;
  scratch.write("main.c", R"(#include <convc/abi.h>
#include <stdio.h>
int main(int argc, char** argv) {
  for (int i = 1; i < argc; ++i) if (!convc_cpu_has(argv[i])) puts(argv[i]);
})");
  run_quietly({"gcc", "-DMOCK_CPUID=" + cpuid, "-DMOCK_XCR0=" + xcr0, "-I", source_dir() / "tests/cpu/mock",
               "-I", source_dir() / "runtime/include", source_dir() / "runtime/src/cpu.c", "main.c"},
              scratch.path());
  std::vector<std::string> command = {"./a.out"};
  for (const CpuFeature& feature : cpu_features) command.push_back(fmt::format("{}=1", feature.name));
  std::istringstream lines(run_quietly(command, scratch.path()));
  Features names;
  for (std::string line; lines >> line;) names.insert(line.substr(0, line.find('=')));
  return names;
}

TEST_CASE("the runtime detects every x86 feature that generated code asks for", "[cpu]") {
  Features expected;
  for (const CpuFeature& feature : cpu_features) {
    if (!feature.macro.starts_with("__ARM")) expected.emplace(feature.name);
  }
  CHECK(find_missing_features("0", "0") == expected);
}

TEST_CASE("registers count only if the operating system saves them", "[cpu]") {
  CHECK(find_missing_features("~0U", "0x800e7").empty());
  CHECK(find_missing_features("~0U", "0xe7") == Features{"egpr"});
  CHECK(find_missing_features("~0U", "0x80007") == Features{"avx512f"});
  CHECK(find_missing_features("~0U", "0x3") == Features{"avx", "avx512f", "egpr"});
}
#endif

}  // namespace
}  // namespace convc::test
