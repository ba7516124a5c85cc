#include "lower/integer_terms.h"

#include <algorithm>
#include <bit>

#include "graph/integer_weights.h"
#include "lower/nest.h"
#include "support/arithmetic.h"
#include "support/error.h"

namespace convc::lower {
namespace {

// What takes a shift of every input back out of each filter's sum.
Tensor corrections_for(const Tensor& weights, int shift) {
  const std::vector<double> sums = filter_sums(weights);
  Tensor corrections(DType::Int32, {std::ssize(sums)});
  for (int64_t filter = 0; filter < std::ssize(sums); ++filter)
    corrections.set(filter, -shift * sums[filter]);
  return corrections;
}

}  // namespace

IntegerTerms::IntegerTerms(Kernel& kernel, const IntegerDot& dot, const Tensor& weights, const Layout& terms)
    : b_(kernel.b),
      dot_(dot),
      input_(kernel.inputs[0].buffer),
      scratch_(kernel.scratch),
      start_(kernel.scratch_start),
      depth_(round_up(element_count(terms.shape()), dot.terms)),
      runs_(terms),
      widest_copy_(kernel.target.lanes == 1
                       ? 1
                       : loop::Type{DType::Int32, kernel.target.lanes}.bytes() / traits(dot.input).bytes) {
  if (runs_.rank() > 0 && runs_.is_contiguous(runs_.rank() - 1)) {
    run_ = runs_.extent(runs_.rank() - 1);
    runs_.axes.pop_back();
  }
  const DType input = b_.function().buffers[input_].element;
  ensure(is_byte(input), "an integer convolution reads bytes");
  if (is_byte(dot.input) && dot.input != input) {
    const Tensor corrections = corrections_for(weights, lowest_byte(dot.input) - lowest_byte(input));
    corrections_ = {kernel.add_constants("corrections", corrections), Layout::row_major(corrections.shape())};
  }
}

// Between the two kinds of byte, flipping the top bit adds or subtracts 128.
Val IntegerTerms::as_scratch_element(Val bytes) const {
  const Val converted = b_.convert(bytes, dot_.input);
  if (!corrections_) return converted;
  const Val top_bit = converted.constant(dot_.input == DType::Int8 ? -128 : 128);
  return b_.compute(loop::Opcode::Xor, {converted, top_bit});
}

// A run's last piece overlaps the one before, so that all the pieces are alike.
void IntegerTerms::gather(int64_t row, const Index& corner) const {
  const auto piece = static_cast<int>(std::bit_floor<uint64_t>(std::min(run_, widest_copy_)));
  const Layout numbering = Layout::row_major(runs_.shape());
  const auto copy = [&](const Position& at, const Index& within) {
    const Val bytes = b_.load(input_, corner + offset_of(b_, runs_, at) + within, piece);
    const Index place = start_ + row * depth_ + offset_of(b_, numbering, at) * run_ + within;
    b_.store(scratch_, place, as_scratch_element(bytes));
  };

  const int64_t unroll = widest_copy_ == 1 ? 1 : 16;
  const int64_t runs_per_turn = std::max<int64_t>(unroll / ceil_div(run_, piece), 1);
  for_each_turn(b_, "run", runs_.shape(), runs_per_turn, [&](const std::vector<Position>& turn) {
    for (const Position& at : turn) {
      for_each_turn(b_, "piece", {run_ / piece}, unroll, [&](const std::vector<Position>& pieces) {
        for (const Position& number : pieces) copy(at, number[0] * piece);
      });
      if (run_ % piece != 0) copy(at, run_ - piece);
    }
  });
}

// Past the last term a row holds anything, which meets weights of zero.
void IntegerTerms::supply(TileProduct& product) const {
  product.dot = dot_;
  product.depth = {depth_ / dot_.terms};
  product.scalar = [this](int64_t row, const Term& term) {
    return b_.load(scratch_, start_ + row * depth_ + term.number * dot_.terms, dot_.terms);
  };
}

Val IntegerTerms::correct_sums(Val sums, const Lanes& at) const {
  if (corrections_) {
    const std::vector<Index> offsets =
        lane_offsets(b_, corrections_->layout, {{at.first[at.axis]}, 0, at.count});
    sums = sums + with_lanes(load_as_stored(b_, corrections_->buffer, offsets), sums.lanes());
  }
  return sums;
}

}  // namespace convc::lower
