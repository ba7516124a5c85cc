#include "schedule/cost_model.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include "graph/filter_kinds.h"
#include "graph/integer_weights.h"
#include "schedule/fast_conv_cost.h"
#include "schedule/machine_model.h"
#include "support/arithmetic.h"

namespace convc {
namespace {

// Skipping absent taps takes a mask instruction for each multiply-add, and registers.
constexpr double masking_slowdown = 2;

void keep_better(Candidate& best, Candidate other) {
  if (other.cycles < best.cycles) best = std::move(other);
}

int64_t taps_of(const Window& window) {
  int64_t taps = 1;
  for (const WindowAxis& axis : window) taps *= axis.kernel;
  return taps;
}

bool has_singularity(const Op& op) {
  using enum Function;
  constexpr std::array singular_functions{Sqrt,  Log,  Pow,  Divide,    Remainder, Floor,
                                          Round, Cast, Less, LessEqual, Equal,     Select};
  const auto* elementwise = std::get_if<Elementwise>(&op);
  if (elementwise == nullptr) return false;
  const std::vector<Expr::Step>& steps = elementwise->expr.steps();
  return std::ranges::find_first_of(steps, singular_functions, {}, &Expr::Step::function) != steps.end();
}

// Cycles to have the input contiguous along the axis.
double arrival_cycles(const WindowProblem& problem, int axis, const Target& target) {
  const bool is_ready = problem.inner_axis == axis || problem.input[axis] == 1;
  return is_ready ? 0 : rearrange_cycles(problem.input, target);
}

// Along the channels unless the width fills the lanes so much better that it pays for rearranging.
int sweep_axis(const Window& window, const WindowProblem& problem, const Target& target) {
  const int width = rank(problem.output) - 1;
  const int64_t taps = taps_of(window);
  const auto cycles = [&](int axis, double cycles_per_tap) {
    const int64_t extent = problem.output[axis];
    const int64_t vectors = element_count(problem.output) / extent * ceil_div(extent, target.lanes);
    return real(vectors) * (real(taps) * cycles_per_tap + 1) + arrival_cycles(problem, axis, target);
  };
  return cycles(1, 0.6) <= cycles(width, real(window.back().stride)) ? 1 : width;
}

class ConvChooser {
 public:
  ConvChooser(const Conv& conv, const std::shared_ptr<const Tensor>& weights, const WindowProblem& problem,
              const ScheduleOptions& options)
      : conv_(conv),
        weights_(weights),
        problem_(problem),
        options_(options),
        target_(options.target),
        filters_(problem.output[1] / conv.groups),
        channels_(problem.input[1] / conv.groups),
        depth_(channels_ * taps_of(conv.window)),
        pixels_(element_count(problem.output) / problem.output[1]) {
    if (are_integers(weights.get())) dot_ = target_.dot;
  }

  Candidate choose() const {
    // A sweep has no rival and so no price, which also keeps the convolution in its form.
    const bool is_depthwise = conv_.groups > 1 && channels_ == 1 && filters_ < target_.lanes * 2;
    if (is_depthwise && !conv_.window.empty() && !conv_.has_absent_taps) {
      const int axis = sweep_axis(conv_.window, problem_, target_);
      return {Sweep{Sweep::Kind::Weighted, conv_.window, weights_, axis, longest_chain()}};
    }
    Candidate best = direct(false);
    keep_better(best, direct(true));
    if (conv_.window.empty()) return best;
    if (target_.lanes > 1 && !dot_ && !conv_.has_absent_taps) keep_better(best, wide());
    if (!options_.optimize_size && (dot_ ? gains_from_words() : problem_.dense_taps.has_value())) {
      Candidate fast = cheapest_fast_conv({conv_, weights_}, problem_, options_, best.cycles);
      fast.cycles += arrival_cycles(problem_, 1, target_);
      keep_better(best, std::move(fast));
    }
    return best;
  }

 private:
  // A dot product of bytes takes twice the terms of one of 16-bit words, which is about all that F(2, 3)
  // saves. Each transformed axis doubles the sums.
  bool gains_from_words() const {
    return dot_ == IntegerDot{2, DType::Int16} && conv_.groups == 1 && channels_ % 8 == 0 &&
           (depth_ << conv_.window.size()) <= longest_integer_sum;
  }

  // The error of a sum grows with the root of its length.
  int64_t longest_chain() const {
    int64_t terms = usual_longest_chain;
    while (terms > unit_terms && std::sqrt(real(terms / unit_terms)) > problem_.surroundings.most_error)
      terms /= 2;
    return terms;
  }

  double first_reading(double weights) const {
    return cold_cycles(weights, problem_.surroundings.model_weights);
  }

  // Rows of tiles either follow the image's rows, or run on across them and pay for finding each pixel.
  Candidate direct(bool tiles_cross_rows) const {
    const int64_t run = tiles_cross_rows || conv_.window.empty() ? pixels_ : problem_.output.back();
    Product product{run, filters_, depth_};
    product.may_pair_terms = !dot_ && !options_.reproducible && !conv_.window.empty() &&
                             problem_.inner_axis == 1 && channels_ % 2 == 0;
    if (dot_) product = in_integers(product, *dot_);
    const RegisterTile tile = best_tile(product, target_);
    const int64_t panel = tile.columns(target_.lanes);

    // Two blocks of weights fit with room to spare: the one in use, and the next as it is prefetched.
    const int64_t block_weights = target_.l2_bytes / traits(dot_ ? DType::Int8 : DType::Float32).bytes / 4;
    int64_t blocks = ceil_div(filters_ * depth_, block_weights);
    // Dividing the pixels keeps each thread's rows in its own cache from layer to layer, but has every thread
    // read all the weights.
    const bool divides_filters = pixels_ < tile.rows * options_.threads * 4 ||
                                 filters_ * depth_ > 6 * pixels_ * (filters_ + channels_);
    if (divides_filters) blocks = round_up(blocks, options_.threads);
    const int64_t filter_block = round_up(ceil_div(filters_, blocks), panel);

    double cycles = product_cycles(product, tile, target_) * real(pixels_ / run * conv_.groups);
    if (conv_.has_absent_taps) cycles *= masking_slowdown;
    if (tiles_cross_rows) cycles = cycles * 1.01 + real(pixels_ * ceil_div(filters_, filter_block)) * 3;
    return {DirectConv{conv_, weights_, tile, longest_chain(), filter_block, tiles_cross_rows,
                       divides_filters, dot_},
            overlapped(cycles, first_reading(real(problem_.output[1] * depth_)))};
  }

  Candidate wide() const {
    const int width = rank(problem_.output) - 1;
    const int64_t stride = conv_.window.back().stride;
    if (stride > 2) return {};
    const Product product{filters_, problem_.output[width], depth_, stride == 1 ? 1.5 : 4};
    const RegisterTile tile = best_tile(product, target_);
    double cycles = product_cycles(product, tile, target_) * real(pixels_ / product.columns * conv_.groups);
    cycles += arrival_cycles(problem_, width, target_);
    // The next layer will most likely want its channels together.
    if (problem_.output[1] * 2 > target_.lanes) cycles += rearrange_cycles(problem_.output, target_);
    return {WideConv{conv_, weights_, tile, longest_chain()},
            cycles + first_reading(real(problem_.output[1] * depth_))};
  }

  const Conv& conv_;
  const std::shared_ptr<const Tensor>& weights_;
  const WindowProblem& problem_;
  const ScheduleOptions& options_;
  const Target& target_;
  int64_t filters_;   // in one group
  int64_t channels_;  // in one group
  int64_t depth_;     // multiply-adds for one result
  int64_t pixels_;    // over the whole batch
  std::optional<IntegerDot> dot_;
};

}  // namespace

int64_t count_weights(const Graph& graph) {
  int64_t weights = 0;
  for (const Value& value : graph.values) weights += value.constant ? value.constant->size() : 0;
  return weights;
}

std::vector<Surroundings> surroundings_of(const Graph& graph, const ScheduleOptions& options) {
  std::vector<Surroundings> all(graph.values.size(), {.model_weights = count_weights(graph)});
  for (const Node& node : std::views::reverse(graph.nodes)) {
    const bool is_conv = std::holds_alternative<Conv>(node.op);
    const int later = all[node.output].later_convs + static_cast<int>(is_conv);
    const bool reaches_singularity =
        !is_conv && (all[node.output].reaches_singularity || has_singularity(node.op));
    for (const ValueId input : node.inputs) {
      all[input].later_convs = std::max(all[input].later_convs, later);
      all[input].reaches_singularity |= reaches_singularity;
    }
    const auto limit = options.error_limits->find(node.layer.get());
    if (limit != options.error_limits->end()) all[node.output].most_error = limit->second;
  }
  return all;
}

std::optional<Box> find_dense_taps(const Graph& graph, const Node& node, const Surroundings& surroundings,
                                   const ScheduleOptions& options) {
  const auto* conv = std::get_if<Conv>(&node.op);
  if (conv == nullptr || options.optimize_size || options.constant_time) return std::nullopt;
  const Tensor* weights = graph.constant(node.inputs[1]);
  if (are_integers(weights)) return std::nullopt;
  // The guard only estimates, and here a sum that lost its sign would give a NaN or another branch.
  if (surroundings.reaches_singularity && has_single_signed_filter(*weights)) return std::nullopt;
  return find_dense_taps(*conv, *weights);
}

Algorithm choose_conv(const Conv& conv, const std::shared_ptr<const Tensor>& weights,
                      const WindowProblem& problem, const ScheduleOptions& options) {
  return ConvChooser(conv, weights, problem, options).choose().algorithm;
}

double conv_cycles(const Conv& conv, const WindowProblem& problem, const ScheduleOptions& options) {
  return ConvChooser(conv, nullptr, problem, options).choose().cycles;
}

Sweep choose_pool(const Pool& pool, const WindowProblem& problem, const Target& target) {
  const Sweep::Kind kind = pool.kind == Pool::Kind::Max ? Sweep::Kind::Max : Sweep::Kind::Sum;
  return {kind, pool.window, nullptr, sweep_axis(pool.window, problem, target)};
}

MatrixProduct choose_product(const Shape& left, const Shape& output, const Target& target) {
  return {best_tile({output[output.size() - 2], output.back(), left.back(), 1.5}, target)};
}

}  // namespace convc
