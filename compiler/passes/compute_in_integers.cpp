#include <algorithm>
#include <cmath>
#include <map>

#include "graph/integer_conv.h"
#include "graph/integer_weights.h"
#include "graph/layers.h"
#include "graph/quantization.h"
#include "graph/views.h"
#include "passes/passes.h"
#include "passes/rewrite.h"

namespace convc {
namespace {

// A float tensor that is known to be the dequantised form of 8-bit integers.
struct Quantized {
  ValueId integers = 0;
  Quantization quantization;
};

// The fill that does to the integers what this one does to the floats.
std::optional<Fill> quantized_fill(Fill fill, const Quantization& quantization) {
  if (fill.kind != Fill::Kind::Constant) return fill;
  const double value = std::rint(fill.value / quantization.scale) + quantization.zero_point;
  const bool fits =
      value >= lowest_byte(quantization.type) && value <= lowest_byte(quantization.type) + byte_steps;
  const auto restored = static_cast<float>((value - quantization.zero_point) * quantization.scale);
  if (!fits || restored != fill.value) return std::nullopt;
  return Fill{.value = static_cast<float>(value)};
}

// The op on the integers, if it only picks elements.
std::optional<Op> op_on_integers(Op op, const Quantization& quantization) {
  Fill* fill = nullptr;
  if (auto* pad = std::get_if<Pad>(&op)) fill = &pad->fill;
  if (auto* pool = std::get_if<Pool>(&op); pool != nullptr && pool->kind == Pool::Kind::Max)
    fill = &pool->fill;
  if (fill != nullptr) {
    const std::optional<Fill> on_integers = quantized_fill(*fill, quantization);
    if (!on_integers) return std::nullopt;
    *fill = *on_integers;
    return op;
  }
  return is_view(op) ? std::optional(op) : std::nullopt;
}

// One convolution of integers, and the elementwise work that makes real numbers of its sums.
class IntegerConv {
 public:
  IntegerConv(Rewriter& r, Conv conv, const Quantized& x, IntegerWeights weights)
      : r_(r), conv_(std::move(conv)), x_(x), weights_(std::move(weights)) {}

  // The inputs' sum serves all the filters of a group, and can broadcast only to one group or from each.
  bool is_possible() const {
    const bool broadcasts = conv_.groups == 1 || conv_.groups == filters();
    return depth() <= longest_integer_sum && (broadcasts || !is_shifted());
  }

  ValueId build(const Tensor* bias) {
    std::vector<double> scales = weights_.scales;
    std::vector<double> offsets = filter_sums(weights_.integers);
    for (int64_t f = 0; f < filters(); ++f) {
      scales[f] *= x_.quantization.scale;
      offsets[f] =
          -x_.quantization.zero_point * (offsets[f] + weights_.shifts[f] * static_cast<double>(depth()));
      if (bias != nullptr) offsets[f] += bias->at(f) / scales[f];
    }
    ValueId sums = r_.add(conv_, {x_.integers, r_.constant(weights_.integers)});
    if (is_shifted()) {
      const ValueId totals = sum_windows(r_, conv_, x_.integers, weights_.integers.shape());
      sums = with_numbers(Expr::input(0) + Expr::input(2) * Expr::input(1), sums, weights_.shifts, totals);
    }
    sums = with_numbers(Expr::input(0) + Expr::input(1), sums, offsets);
    return with_numbers(Expr::input(0) * Expr::input(1), sums, scales);
  }

 private:
  int64_t filters() const { return weights_.integers.shape()[0]; }
  int64_t depth() const { return weights_.integers.size() / filters(); }
  bool is_shifted() const { return std::ranges::count(weights_.shifts, 0.0) < filters(); }

  // The expression's input 1 is each filter's number. If they are equal, it stands in the code instead.
  ValueId with_numbers(const Expr& expr, ValueId x, const std::vector<double>& numbers,
                       std::optional<ValueId> other = {}) {
    const bool are_equal = std::ranges::count(numbers, numbers[0]) == filters();
    const std::vector<float> floats(numbers.begin(), are_equal ? numbers.begin() + 1 : numbers.end());
    const ValueId vector = r_.constant(Tensor::of_floats({std::ssize(floats)}, floats));
    std::vector<ValueId> inputs{x, per_channel(r_, vector, rank(r_.shape(x)))};
    if (other) inputs.push_back(*other);
    return r_.elementwise(expr, inputs);
  }

  Rewriter& r_;
  Conv conv_;
  Quantized x_;
  IntegerWeights weights_;
};

class IntegerFinder {
 public:
  std::optional<ValueId> rewrite(Rewriter& r, const Node& node) {
    const ValueId x = node.inputs[0];
    if (const std::optional<Quantization> from = dequantization_of(r.graph(), node)) {
      return dequantized(r, {x, *from});
    }
    if (const std::optional<Quantization> to = quantization_of(r.graph(), node)) return quantized(r, x, *to);

    const auto known = known_.find(x);
    if (known == known_.end()) return std::nullopt;
    const Quantized source = known->second;
    if (std::holds_alternative<Conv>(node.op)) return convolve(r, node, source);
    const std::optional<Op> op = op_on_integers(node.op, source.quantization);
    if (!op) return std::nullopt;
    const ValueId moved = r.add(*op, {source.integers});
    if (r.type(moved) != source.quantization.type) return std::nullopt;  // a window may hold only padding
    return dequantized(r, {moved, source.quantization});
  }

 private:
  // It is dead in the end if all its readers take the integers.
  ValueId dequantized(Rewriter& r, const Quantized& source) {
    const ValueId value = dequantize(r, source.integers, source.quantization);
    known_[value] = source;
    return value;
  }

  // Each part of a concat is quantised by itself, as its producer's last step.
  ValueId quantized(Rewriter& r, ValueId x, const Quantization& to) {
    const auto known = known_.find(x);
    if (known != known_.end() && known->second.quantization == to) return known->second.integers;
    std::optional<Node> concat = r.made_by<Concat>(x);
    if (!concat || !r.has_one_use(x)) return quantize(r, x, to);
    for (ValueId& part : concat->inputs) {
      part = r.made_by<Concat>(part) ? quantize(r, part, to) : quantized(r, part, to);
    }
    return r.add(concat->op, concat->inputs);
  }

  static std::optional<ValueId> convolve(Rewriter& r, const Node& node, const Quantized& x) {
    Conv conv = std::get<Conv>(node.op);
    const std::optional<Fill> fill = quantized_fill(conv.fill, x.quantization);
    std::optional<IntegerWeights> weights = as_integers(*r.constant_of(node.inputs[1]));
    if (!fill || !weights) return std::nullopt;
    conv.fill = *fill;
    IntegerConv integer_conv(r, conv, x, std::move(*weights));
    if (!integer_conv.is_possible()) return std::nullopt;
    return integer_conv.build(node.inputs.size() > 2 ? r.constant_of(node.inputs[2]) : nullptr);
  }

  std::map<ValueId, Quantized> known_;
};

}  // namespace

void compute_in_integers(Graph& graph) {
  IntegerFinder finder;
  Rewriter::run(graph, [&](Rewriter& r, const Node& node) { return finder.rewrite(r, node); });
}

}  // namespace convc
