// Reductions. Vectors run along a kept axis where the layout allows, and otherwise along a reduced one, whose
// lanes are then combined at the end.
#include <algorithm>
#include <limits>

#include "lower/kernel.h"
#include "lower/lane_operations.h"
#include "lower/nest.h"
#include "lower/ordered_reduction.h"
#include "lower/reduction_terms.h"
#include "lower/vector_math.h"
#include "schedule/space.h"
#include "support/error.h"

namespace convc::lower {
namespace {

using loop::Comparison;

constexpr double infinity = std::numeric_limits<double>::infinity();

constexpr int64_t terms_per_turn = 4;
constexpr int64_t vectors_per_tile = 4;

// What has been reduced so far for one vector of results. An arg max carries its position beside its value,
// negated if the last of equals wins, so that the smaller always wins.
struct Partial {
  Val value;
  Val position;
};
using Partials = std::vector<Partial>;
using TermMaker = std::function<Partials(const Index&)>;

class ReductionKernel {
 public:
  ReductionKernel(Kernel& kernel, const Reduction& reduction)
      : b_(kernel.b),
        lanes_(kernel.target.lanes),
        kind_(reduction.reduce.kind),
        rule_(accumulation_for(kind_)),
        term_type_(choose_term_type(kernel, reduction)),
        prologue_(reduction.prologue),
        inputs_(kernel.inputs) {
    const Shape shape = inputs_[0].layout.shape();
    const Shape output = kernel.epilogue.output.layout.shape();
    terms_ = element_count(shape) / element_count(output);
    epilogue_ = kernel.epilogue.viewed([&](const Layout& layout) { return layout.broadcast(shape); });
    kept_ = Layout::row_major(output).broadcast(shape);
    if (finds_index(kind_)) positions_ = position_table(kernel, shape, reduction.reduce.axes[0]);
    simplify();
  }

  void emit() {
    std::vector<Tiling> tilings;
    for (int axis = 0; axis < kept_.rank(); ++axis) {
      const int64_t tile = axis == vector_axis_ ? lanes_ * vectors_per_tile : 1;
      tilings.push_back({"i", is_reduced(axis) ? 1 : kept_.extent(axis), tile});
    }
    for_each_result_tile(b_, tilings, [&](const Spans& spans) {
      const std::vector<Lanes> vectors =
          vectors_of(spans[vector_axis_], starts_of(spans), vector_axis_, lanes_);
      const Partials partials = reduce_from(0, vectors);
      std::vector<Result> results;
      for (size_t i = 0; i < vectors.size(); ++i) {
        const Partial whole = is_reduced(vector_axis_) ? across_lanes(partials[i]) : partials[i];
        results.push_back({vectors[i], result_of(whole)});
      }
      epilogue_.store(b_, results);
    });
  }

 private:
  bool is_reduced(int axis) const { return kept_.stride(axis) == 0 && kept_.extent(axis) > 1; }

  View position_table(Kernel& kernel, const Shape& shape, int axis) const {
    Shape along(shape.size(), 1);
    along[axis] = shape[axis];
    Tensor positions(term_type_, along);
    for (int64_t i = 0; i < shape[axis]; ++i)
      positions.set(i, static_cast<double>(kind_ == Reduce::Kind::ArgMaxLast ? -i : i));
    return {kernel.add_constants("positions", positions), Layout::row_major(along).broadcast(shape)};
  }

  void simplify() {
    std::vector<Layout*> layouts(inputs_.size());
    std::ranges::transform(inputs_, layouts.begin(), [](View& input) { return &input.layout; });
    // The largest input decides the order of the loops.
    std::swap(layouts[0], *std::ranges::max_element(layouts, {}, &Layout::highest));
    const auto input_count = std::ssize(layouts);
    for (Layout* layout : epilogue_.layouts()) layouts.push_back(layout);
    layouts.push_back(&kept_);
    if (positions_) layouts.push_back(&positions_->layout);
    simplify_together(layouts);

    std::vector<Layout> loaded;
    for (const Layout* layout : std::span(layouts).first(input_count)) loaded.push_back(*layout);
    vector_axis_ = choose_vector_axis(loaded, {}, lanes_);
  }

  Partial neutral(int lanes) {
    return {make_saturated_constant(b_, rule_.neutral, {term_type_, lanes}),
            make_saturated_constant(b_, infinity, {term_type_, lanes})};
  }

  Partial combine(const Partial& a, const Partial& b) {
    if (!finds_index(kind_)) return {rule_.combine(a.value, b.value), a.position};
    const Val of_larger = b_.select(Comparison::Less, a.value, b.value, b.position, a.position);
    const Val of_equals = math::at_most(a.position, b.position);
    return {math::at_least(a.value, b.value),
            b_.select(Comparison::Equal, a.value, b.value, of_equals, of_larger)};
  }

  Partials combine(Partials a, const Partials& b) {
    for (size_t i = 0; i < a.size(); ++i) a[i] = combine(a[i], b[i]);
    return a;
  }

  Partial across_lanes(Partial partial) {
    for (int half = partial.value.lanes() / 2; half > 0; half /= 2) {
      const auto part = [&](int first) {
        return Partial{b_.extract(partial.value, first, half), b_.extract(partial.position, first, half)};
      };
      const Partial low = part(0);
      partial = combine(low, part(half));
    }
    return partial;
  }

  Val result_of(const Partial& partial) const {
    if (finds_index(kind_)) return kind_ == Reduce::Kind::ArgMax ? partial.position : -partial.position;
    if (kind_ != Reduce::Kind::Mean) return partial.value;
    return partial.value / partial.value.constant(static_cast<double>(terms_));
  }

  Partial term_at(const Lanes& at) {
    const Val value = load_term(b_, inputs_, prologue_, at, term_type_);
    if (!positions_) return {value, value};
    const Val position = load_exact(b_, *positions_, at);
    if (!is_float(term_type_)) return {value, position};
    // A NaN counts as the largest.
    return {b_.select(Comparison::NotEqual, value, value, value.constant(infinity), value), position};
  }

  Partial filled(const Partial& partial, int64_t count, int lanes) const {
    return {fill_up(partial.value, count, lanes, rule_.neutral),
            fill_up(partial.position, count, lanes, infinity)};
  }

  // Combines `count` terms as a tree: unrolled in pairs up to `unroll`, and above that in loops of runs.
  Partials fold(const Index& first, int64_t count, int64_t unroll, const std::vector<int>& lanes,
                const TermMaker& term) {
    if (count == 1) return term(first);
    if (count <= unroll) {
      Partials low = fold(first, count / 2, unroll, lanes, term);
      return combine(std::move(low), fold(first + count / 2, count - count / 2, unroll, lanes, term));
    }
    int64_t run = unroll;
    while (count / run > rule_.longest_chain) run *= rule_.longest_chain;

    Partials totals;
    for (const int width : lanes) {
      const Partial start = neutral(width);
      totals.push_back({b_.variable("total", start.value),
                        positions_ ? b_.variable("position", start.position) : start.position});
    }
    b_.repeat("k", count / run, [&](const Index& k) {
      const Partials next = combine(totals, fold(first + k * run, run, unroll, lanes, term));
      for (size_t i = 0; i < totals.size(); ++i) {
        if (positions_) b_.assign(totals[i].position, next[i].position);
        b_.assign(totals[i].value, next[i].value);
      }
    });
    if (count % run == 0) return totals;
    return combine(totals, fold(first + count / run * run, count % run, unroll, lanes, term));
  }

  // Reduces over the reduced axes from `axis` on, for each of the vectors.
  Partials reduce_from(int axis, const std::vector<Lanes>& vectors) {
    const bool lanes_are_reduced = is_reduced(vector_axis_);
    const int whole = lanes_for(std::min<int64_t>(lanes_, kept_.extent(vector_axis_)));
    std::vector<int> lanes;
    lanes.reserve(vectors.size());
    for (const Lanes& vector : vectors) lanes.push_back(lanes_are_reduced ? whole : lanes_for(vector.count));

    while (axis < kept_.rank() && !is_reduced(axis)) ++axis;
    if (axis == kept_.rank()) {
      Partials terms;
      for (const Lanes& vector : vectors) {
        terms.push_back(lanes_are_reduced ? filled(term_at(vector), vector.count, whole) : term_at(vector));
      }
      return terms;
    }

    const auto terms_from = [&](const Index& start, int64_t count) {
      std::vector<Lanes> moved = vectors;
      for (Lanes& vector : moved) vector.first[axis] = start;
      if (axis == vector_axis_) moved[0].count = count;
      return reduce_from(axis + 1, moved);
    };
    const int64_t step = axis == vector_axis_ ? lanes_ : 1;
    const int64_t steps = kept_.extent(axis) / step;
    const int64_t rest = kept_.extent(axis) % step;
    if (steps == 0) return terms_from(0, rest);
    const int64_t unroll = is_last_reduced(axis) && lanes_ > 1 ? terms_per_turn : 1;
    Partials totals =
        fold(0, steps, unroll, lanes, [&](const Index& i) { return terms_from(i * step, step); });
    return rest == 0 ? totals : combine(std::move(totals), terms_from(steps * step, rest));
  }

  bool is_last_reduced(int axis) const {
    for (int later = axis + 1; later < kept_.rank(); ++later) {
      if (is_reduced(later)) return false;
    }
    return true;
  }

  Builder& b_;
  int lanes_;
  Reduce::Kind kind_;
  Accumulation rule_;
  DType term_type_;
  const Expr& prologue_;
  std::vector<View> inputs_;
  std::optional<View> positions_;
  Epilogue epilogue_;
  Layout kept_;  // its strides are zero along the reduced axes alone
  int64_t terms_ = 1;
  int vector_axis_ = 0;
};

}  // namespace

void emit(Kernel& kernel, const Reduction& reduction) {
  if (kernel.b.is_reproducible() && order_matters(kernel, reduction)) {
    emit_in_fixed_order(kernel, reduction);
  } else {
    ReductionKernel(kernel, reduction).emit();
  }
}

}  // namespace convc::lower
