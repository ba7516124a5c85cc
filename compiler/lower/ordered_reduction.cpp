// The last reduced axis is cut into blocks. Each is reduced by combining its second half into its first until
// one term is left, and the blocks are then accumulated in row-major order. Halving gives the same bits
// whether vectors run along that axis or another, and whatever their width.
#include "lower/ordered_reduction.h"

#include <algorithm>

#include "lower/nest.h"
#include "lower/reduction_terms.h"
#include "schedule/space.h"

namespace convc::lower {
namespace {

constexpr int block_terms = 32;

class OrderedKernel {
 public:
  OrderedKernel(Kernel& kernel, const Reduction& reduction)
      : kernel_(kernel),
        b_(kernel.b),
        reduction_(reduction),
        rule_(accumulation_for(reduction.reduce.kind)),
        term_type_(choose_term_type(kernel, reduction)),
        output_(kernel.epilogue.output.layout.shape()),
        terms_(kernel.inputs[0].layout.shape()) {
    for (int axis = 0; axis < rank(terms_); ++axis) {
      terms_[axis] /= output_[axis];
      if (terms_[axis] > 1) block_axis_ = axis;
    }
    std::vector<Layout> loaded;
    for (const View& input : kernel.inputs) {
      Layout& layout = loaded.emplace_back(input.layout);
      for (int axis = 0; axis < block_axis_; ++axis) {
        if (terms_[axis] > 1) layout.axes[axis].clear();  // no vector runs along the other reduced axes
      }
    }
    vector_axis_ = choose_vector_axis(loaded, {}, kernel.target.lanes);
  }

  void emit() {
    const int lanes = kernel_.target.lanes;
    std::vector<Tiling> tilings;
    for (const int64_t extent : output_) tilings.push_back({"i", extent});
    tilings[vector_axis_].tile = lanes == 1 ? 1 : std::max<int64_t>(lanes, cache_line_floats);
    for_each_result_tile(b_, tilings, [&](const Spans& spans) {
      emit_tile(vectors_of(spans[vector_axis_], starts_of(spans), vector_axis_, lanes));
    });
  }

 private:
  void emit_tile(const std::vector<Lanes>& vectors) {
    const int64_t whole = terms_[block_axis_] / block_terms;
    const int64_t rest = terms_[block_axis_] % block_terms;
    std::vector<std::vector<Val>> totals;
    if (whole > 0) totals.push_back(reduce_blocks(vectors, 0, whole, block_terms));
    if (rest > 0) totals.push_back(reduce_blocks(vectors, whole * block_terms, 1, rest));

    std::vector<Result> results;
    for (size_t i = 0; i < vectors.size(); ++i) {
      Val total = totals.size() == 1 ? totals[0][i] : rule_.combine(totals[0][i], totals[1][i]);
      if (reduction_.reduce.kind == Reduce::Kind::Mean)
        total = total / total.constant(static_cast<double>(element_count(terms_)));
      results.push_back({vectors[i], total});
    }
    kernel_.epilogue.store(b_, results);
  }

  // Takes `blocks` blocks of `count` terms from `start` on, at each position of the other reduced axes.
  std::vector<Val> reduce_blocks(const std::vector<Lanes>& vectors, int64_t start, int64_t blocks,
                                 int64_t count) {
    Accumulation accumulation = rule_;
    accumulation.element = term_type_;
    accumulation.count = vectors.size();
    accumulation.lanes = lanes_for(vectors[0].count);
    accumulation.add_turn = [&](const std::vector<Position>& turn, const std::vector<Val>& totals) {
      Position offset = turn.front();
      offset[block_axis_] = offset[block_axis_] * block_terms + start;
      for (size_t i = 0; i < vectors.size(); ++i) {
        Lanes first = vectors[i];
        for (size_t axis = 0; axis < offset.size(); ++axis) first.first[axis] += offset[axis];
        b_.assign(totals[i],
                  rule_.combine(totals[i], with_lanes(reduce_block(first, count), accumulation.lanes)));
      }
    };
    Shape shape = terms_;
    shape[block_axis_] = blocks;
    return accumulate(b_, shape, 1, accumulation);
  }

  Val reduce_block(const Lanes& first, int64_t count) {
    const int width =
        vector_axis_ == block_axis_ ? std::min({kernel_.target.lanes, lanes_for(count), block_terms}) : 1;
    Val total = reduce_every(width, first, count, width);
    for (int half = width / 2; half > 0; half /= 2)
      total = rule_.combine(b_.extract(total, 0, half), b_.extract(total, half, half));
    return total;
  }

  // Reduces the runs of `width` terms that start `step` apart, among the `count` from `first` on.
  Val reduce_every(int64_t step, const Lanes& first, int64_t count, int width) {
    if (step >= count)
      return width == 1 ? term_at(first) : run_at(first, std::min<int64_t>(count, width), width);
    Lanes second = first;
    second.first[block_axis_] += step;
    const Val first_total = reduce_every(step * 2, first, count, width);  // a prologue may hold a loop
    return rule_.combine(first_total, reduce_every(step * 2, second, count - step, width));
  }

  // `count` terms of a block, followed by neutral ones.
  Val run_at(Lanes at, int64_t count, int width) {
    at.count = count;
    return fill_up(term_at(at), count, width, rule_.neutral);
  }

  Val term_at(const Lanes& at) { return load_term(b_, kernel_.inputs, reduction_.prologue, at, term_type_); }

  Kernel& kernel_;
  Builder& b_;
  const Reduction& reduction_;
  Accumulation rule_;
  DType term_type_;
  Shape output_;
  Shape terms_;  // of one result, along each axis
  int block_axis_ = 0;
  int vector_axis_ = 0;
};

}  // namespace

bool order_matters(const Kernel& kernel, const Reduction& reduction) {
  return !finds_index(reduction.reduce.kind) && is_float(choose_term_type(kernel, reduction)) &&
         kernel.inputs[0].layout.shape() != kernel.epilogue.output.layout.shape();
}

void emit_in_fixed_order(Kernel& kernel, const Reduction& reduction) {
  OrderedKernel(kernel, reduction).emit();
}

}  // namespace convc::lower
