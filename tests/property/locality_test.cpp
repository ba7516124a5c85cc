// Holds each output of a convolution to the error bound of its own window, on inputs with outliers, zero
// regions and non-finite values. A seed fixes the layer, the options and the inputs.
#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "backend/target.h"
#include "graph/reference/reference.h"
#include "schedule/schedule.h"
#include "tests/property/harness.h"
#include "tests/property/steps.h"
#include "tests/property/uneven_data.h"
#include "tests/support/catch.h"
#include "tools/runner.h"

namespace convc::test {
namespace {

using RunnerBackend = convc::Backend;

constexpr double max_relative_error = 1e-4;
constexpr uint64_t quick_seed_count = 100;

struct ConvLayer {
  Op op;
  Shape input_shape;
  Tensor weights{DType::Float32, {}};
  Tensor bias{DType::Float32, {}};
  bool is_causal = false;

  Graph build_graph() const {
    Graph graph{.name = "layer"};
    GraphBuilder b(graph);
    const ValueId x = b.input({"x", DType::Float32, input_shape});
    b.output("y", b.add(op, {x, b.constant(weights), b.constant(bias)}));
    return graph;
  }
};

// Shapes for which the cost model often chooses Winograd, phases or wrapping.
ConvLayer generate_layer(Random& random) {
  const int spatial_rank = random.pick({1, 1, 2, 2, 2, 3});
  const int64_t groups = random.pick({1, 1, 1, 1, 2});
  const int64_t channels = random.pick({1, 3, 6, 12, 16, 16, 20, 32, 64});
  const int64_t filters = random.pick({3, 16, 20, 32, 32, 48});
  ConvLayer layer{.input_shape = {1, channels * groups},
                  .is_causal = spatial_rank == 1 && random.chance(0.6)};
  for (int axis = 0; axis < spatial_rank; ++axis) {
    const int64_t mean_size = std::array{240, 32, 10}[spatial_rank - 1];
    layer.input_shape.push_back(4 * random.between(mean_size / 5, mean_size / 3));
    if (random.chance(0.3)) layer.input_shape.back() += random.between(1, 3);
  }

  WindowAxis axis{.kernel = random.pick({2, 3, 3, 3, 3}), .stride = random.pick({1, 1, 1, 2})};
  if (spatial_rank < 3 && random.chance(0.4)) axis.kernel = random.between(4, spatial_rank == 1 ? 23 : 7);
  if (random.chance(0.15)) axis.dilation = 2;
  // An odd kernel at stride 2 has phases with absent taps.
  if (spatial_rank == 2 && random.chance(0.25)) axis = {.kernel = random.pick({5, 7}), .stride = 2};
  Shape weight_shape(2 + spatial_rank, axis.kernel);
  if (!layer.is_causal && random.chance(0.2)) {
    axis.stride = spatial_rank == 3 ? 2 : random.pick({2, 2, 3});
    layer.op = ConvTranspose{Window(spatial_rank, axis), groups};
    weight_shape[0] = channels * groups;
    weight_shape[1] = filters;
  } else {
    const PaddingRule rule = layer.is_causal ? PaddingRule::Causal : PaddingRule::SameSymmetric;
    layer.op = Conv{.window = square_window(layer.input_shape, axis, rule), .groups = groups};
    weight_shape[0] = filters * groups;
    weight_shape[1] = channels;
  }
  layer.weights = generate_weights(random, weight_shape);
  layer.bias = Tensor(DType::Float32, {filters * groups});
  // A bias widens the bound, so most layers have none.
  if (random.chance(0.25))
    layer.bias =
        generate_input(random, {1, filters * groups}, InputKind::Uniform).reshaped({filters * groups});
  return layer;
}

CompileOptions generate_options(Random& random, const ConvLayer& layer, RunnerBackend backend) {
  CompileOptions options{.target = native_with_lanes(random.pick({4, 8, 16})),
                         .threads = random.pick({1, 1, 2, 3}),
                         .reproducible = random.chance(0.3),
                         .constant_time = random.chance(0.05)};
  if (backend == RunnerBackend::Llvm && random.chance(0.15)) options.target = resolve_target("portable");
  const auto* conv = std::get_if<Conv>(&layer.op);
  if (layer.is_causal && conv->window[0].stride == 1) {
    options.threads = 1;
    options.stream_frames = 64;
  }
  return options;
}

Tensor to_magnitudes(Tensor tensor) {
  for (float& value : tensor.floats()) value = std::abs(value);
  return tensor;
}

// Compares outputs with the reference, within the bound of each one's window.
class WindowBoundChecker {
 public:
  explicit WindowBoundChecker(const ConvLayer& layer) : graph_(layer.build_graph()), bias_(layer.bias) {
    ConvLayer magnitudes = layer;
    magnitudes.weights = to_magnitudes(layer.weights);
    magnitudes.bias = Tensor(DType::Float32, layer.bias.shape());
    magnitude_graph_ = magnitudes.build_graph();
  }

  // Describes the first output that is outside its bound, or is empty.
  std::string find_violation(const Tensor& input, const Tensor& actual) const {
    const Tensor expected = reference::run(graph_, std::array{input}).front();
    const Tensor window_sums = reference::run(magnitude_graph_, std::array{to_magnitudes(input)}).front();
    if (actual.shape() != expected.shape()) return "the output has the shape " + format_shape(actual.shape());
    const int64_t pixel_count = expected.size() / bias_.size();
    for (int64_t i = 0; i < expected.size(); ++i) {
      const double window_sum = window_sums.at(i);
      // A window of zeros gives exactly the bias.
      const double bound =
          window_sum == 0 ? 0 : max_relative_error * (window_sum + std::abs(bias_.at(i / pixel_count)));
      if (is_within(actual.at(i), expected.at(i), bound)) continue;
      return fmt::format("element {} is {}, expected {} within {}", i, actual.at(i), expected.at(i), bound);
    }
    return {};
  }

 private:
  static bool is_within(double actual, double expected, double bound) {
    if (std::isnan(expected)) return std::isnan(actual);
    if (std::isinf(expected)) return actual == expected;
    return std::abs(actual - expected) <= bound;
  }

  Graph graph_;
  Graph magnitude_graph_;
  Tensor bias_;
};

struct LocalityCoverage {
  int winograd_count = 0;
  int absent_tap_count = 0;
  int stream_count = 0;
};

void check_seed(uint64_t seed, RunnerBackend backend, LocalityCoverage& coverage) {
  Random random(seed);
  const ConvLayer layer = generate_layer(random);
  CompileOptions options = generate_options(random, layer, backend);
  std::string algorithms;
  bool has_absent_taps = false;
  options.on_schedule = [&](const Schedule& schedule) {
    for (const convc::Step& step : schedule.steps) {
      algorithms += describe(step.algorithm) + "; ";
      const auto* fast = std::get_if<FastConv>(&step.algorithm);
      has_absent_taps |= fast != nullptr && fast->conv.has_absent_taps;
    }
  };
  const Graph graph = layer.build_graph();
  const Runner run = make_runner(graph, backend, options);
  const bool has_winograd = algorithms.find("winograd") != std::string::npos;
  coverage.winograd_count += has_winograd ? 1 : 0;
  coverage.absent_tap_count += has_absent_taps ? 1 : 0;
  coverage.stream_count += has_winograd && options.stream_frames > 0 ? 1 : 0;
  INFO(fmt::format("seed {}: {}{}", seed, to_string(graph), algorithms));
  CHECK_FALSE((options.constant_time && has_winograd));

  // The guard must reject the same tiles on every target.
  Runner run_scalar;
  if (options.reproducible) {
    CompileOptions scalar = options;
    scalar.target = resolve_target("native");
    scalar.target.lanes = 1;
    scalar.threads = 1;
    run_scalar = make_runner(graph, RunnerBackend::Llvm, scalar);
  }

  const WindowBoundChecker checker(layer);
  for (const InputKind kind : all_input_kinds) {
    const std::array inputs{generate_input(random, layer.input_shape, kind)};
    const std::vector<Tensor> outputs = run(inputs);
    INFO("input kind " << static_cast<int>(kind));
    CHECK_THAT(checker.find_violation(inputs[0], outputs[0]), Catch::Matchers::Equals(""));
    if (run_scalar) CHECK_THAT(first_difference(outputs, run_scalar(inputs)), Catch::Matchers::Equals(""));
  }
}

LocalityCoverage check_seeds(RunnerBackend backend, uint64_t first_seed, uint64_t seed_count) {
  LocalityCoverage coverage;
  for (uint64_t seed = first_seed; seed < first_seed + seed_count; ++seed)
    check_seed(seed, backend, coverage);
  return coverage;
}

TEST_CASE("errors are local through LLVM", "[locality]") {
  const LocalityCoverage coverage = check_seeds(RunnerBackend::Llvm, 0, quick_seed_count);
  CHECK(coverage.winograd_count >= 25);
  CHECK(coverage.absent_tap_count >= 3);
  CHECK(coverage.stream_count >= 2);
}

TEST_CASE("errors are local through C++", "[locality]") {
  CHECK(check_seeds(RunnerBackend::Cpp, quick_seed_count, 8).winograd_count >= 3);
}

TEST_CASE("errors are local in many layers", "[locality][slow]") {
  CHECK(check_seeds(RunnerBackend::Llvm, 1000, 1000).winograd_count >= 300);
}

}  // namespace
}  // namespace convc::test
