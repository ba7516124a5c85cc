// How kernels keep their lanes busy where filters are few, or where results go to another layout.
#include <algorithm>
#include <limits>

#include "tests/middle/compiled.h"
#include "tests/middle/network.h"
#include "tests/property/harness.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

void check_cpp_against_reference(const Example& example) {
  const std::vector<Tensor> got = run_compiled(example, {.target = native_with_lanes(16)}, Backend::Cpp);
  check_outputs(got, reference::run(example.graph, example.inputs));
}

// The fewest lanes in any store.
int narrowest_store(const loop::Function& function, const loop::Block& block) {
  int fewest = std::numeric_limits<int>::max();
  for (const loop::Statement& statement : block) {
    if (const auto* loop = std::get_if<loop::Loop>(&statement.kind))
      fewest = std::min(fewest, narrowest_store(function, loop->body));
    if (const auto* store = std::get_if<loop::Store>(&statement.kind))
      fewest = std::min(fewest, function.values[store->value].type.lanes);
  }
  return fewest;
}

TEST_CASE_METHOD(Network, "filters that would leave half a vector idle take their terms in pairs",
                 "[lanes]") {
  const auto [filters, kernel, algorithm] = GENERATE(table<int64_t, int64_t, std::string>(
      {{8, 1, "direct"}, {24, 1, "direct"}, {37, 1, "direct"}, {24, 3, "winograd"}, {21, 3, "winograd"}}));
  INFO(filters << " filters of " << kernel);
  const ValueId x = b.transpose(image({1, 18, 18, 96}), {0, 3, 1, 2});
  output(b.transpose(relu(conv(x, filters, kernel)), {0, 2, 3, 1}));

  const std::string chosen = Compiled(graph(), 16).main_work().algorithm;
  CHECK_THAT(chosen, Catch::StartsWith(algorithm) && Catch::Contains("of pairs"));
  check_against_reference(example);
  if (filters == 24) check_cpp_against_reference(example);
}

TEST_CASE_METHOD(Network, "pairs of terms may be integers", "[lanes]") {
  const DType type = GENERATE(DType::UInt8, DType::Int8, DType::Int32, DType::Int64);
  INFO(traits(type).name);
  const ValueId x = b.transpose(input(uniform({1, 6, 6, 96}, 0, 100, type)), {0, 3, 1, 2});
  output(conv(x, 24, 1));
  CHECK_THAT(Compiled(graph(), 16).main_work().algorithm, Catch::Contains("of pairs"));
  check_against_reference(example);
  check_cpp_against_reference(example);
}

TEST_CASE_METHOD(Network, "reproducible math pairs no terms", "[lanes]") {
  const ValueId x = b.transpose(image({1, 18, 18, 96}), {0, 3, 1, 2});
  output(conv(x, 24, GENERATE(1, 3)));
  const auto bits_with = [&](int lanes) {
    return run_compiled(example, {.target = native_with_lanes(lanes), .reproducible = true}, Backend::Llvm);
  };
  CHECK(first_difference(bits_with(16), bits_with(4)).empty());
}

TEST_CASE_METHOD(Network, "results are stored at least four at a time, whatever the layout", "[lanes]") {
  SECTION("a copy") {
    output(b.transpose(image({32, 48}), {1, 0}));
  }
  SECTION("a convolution whose tile of seven pixels is two overlapping squares") {
    output(conv(b.transpose(image({1, 7, 64}), {0, 2, 1}), 16, 1));
  }
  SECTION("an upsampling of four channels") {
    const ValueId x = b.transpose(image({1, 16, 16, 4}), {0, 3, 1, 2});
    output(b.transpose(upsample(x, Interpolation::Mode::Linear), {0, 2, 3, 1}));
  }
  const Compiled compiled(graph(), 16);
  INFO(compiled.stages.at("schedule"));
  for (const loop::Call& kernel : compiled.kernels) {
    const loop::Function& function = compiled.program.functions[kernel.function];
    CHECK(narrowest_store(function, function.body) == 4);
  }
  check_against_reference(example);
  check_cpp_against_reference(example);
}

}  // namespace
}  // namespace convc::test
