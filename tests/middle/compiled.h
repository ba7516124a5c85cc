// Compiles a network for each width of vector, to see what the compiler made of it.
#pragma once

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "graph/compare.h"
#include "graph/reference/reference.h"
#include "tests/property/harness.h"
#include "tests/support/catch.h"

namespace convc::test {

inline constexpr int all_lanes[]{4, 8, 16};

// A compiled graph, with what the compiler said along the way.
struct Compiled {
  loop::Program program;
  std::map<std::string, std::string> stages;
  std::vector<loop::Call> kernels;  // every step that does more than fill a border

  Compiled(const Graph& graph, int lanes) {
    const auto trace = [&](std::string_view stage, const std::string& text) { stages.emplace(stage, text); };
    program = compile(graph, {.target = native_with_lanes(lanes), .trace = trace});
    for (const loop::Statement& statement : program.functions.back().body) {
      const auto& call = std::get<loop::Call>(statement.kind);
      if (call.work.algorithm != "border") kernels.push_back(call);
    }
  }

  // The kernel with the most arithmetic.
  const loop::Work& main_work() const {
    return std::ranges::max_element(kernels, {},
                                    [](const loop::Call& call) { return call.work.multiply_adds; })
        ->work;
  }
};

inline void check_outputs(const std::vector<Tensor>& got, const std::vector<Tensor>& want) {
  for (size_t i = 0; i < want.size(); ++i) {
    const Comparison comparison = compare(got[i], want[i]);
    INFO(fmt::format("{:.3f} of the tolerance: {}", comparison.worst.error / comparison.limit,
                     to_string(comparison)));
    CHECK(comparison.passed());
  }
}

inline void check_against_reference(const Example& example, bool optimize_size = false) {
  const std::vector<Tensor> want = reference::run(example.graph, example.inputs);
  for (const int lanes : all_lanes) {
    INFO(lanes << " lanes");
    const CompileOptions options{.target = native_with_lanes(lanes), .optimize_size = optimize_size};
    check_outputs(run_compiled(example, options, Backend::Llvm), want);
  }
}

}  // namespace convc::test
