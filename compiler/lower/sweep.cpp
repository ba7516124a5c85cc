// Depthwise convolutions and pools. A tile is a run of outputs along the width, and each input that their
// windows share is loaded once. A mean pool arrives as a sum, with its division in the epilogue.
//
// No dot product runs across channels, so 8-bit inputs and weights are converted to floats. Their
// products and sums are integers that floats hold exactly, except in a very large window, which uses Int32.
#include <algorithm>
#include <functional>
#include <limits>
#include <map>

#include "lower/expression.h"
#include "lower/kernel.h"
#include "lower/lane_operations.h"
#include "lower/microkernel.h"
#include "lower/nest.h"
#include "support/arithmetic.h"

namespace convc::lower {
namespace {

class SweepKernel {
 public:
  SweepKernel(Kernel& kernel, const Sweep& sweep)
      : kernel_(kernel),
        b_(kernel.b),
        sweep_(sweep),
        lanes_(kernel.target.lanes),
        output_(kernel.epilogue.output.layout.shape()),
        width_axis_(rank(output_) - 1),
        input_(kernel.inputs[0]) {
    for (const WindowAxis& axis : sweep.window) taps_.push_back(axis.kernel);
    // With several filters to a channel, the input is seen with each channel repeated.
    const int64_t multiplier = output_[1] / input_.layout.extent(1);
    if (multiplier > 1) input_.layout.axes[1].push_back({multiplier, 0});
    if (sweep.weights) weights_ = pack_weights(*sweep.weights);
    element_ = choose_element_type();
  }

  void emit() {
    const bool across_channels = sweep_.vector_axis == 1;
    std::vector<Tiling> tilings{{"image", output_[0]}};
    tilings.push_back({"channel", output_[1], across_channels ? channels_per_block() : 1, !across_channels});
    for (int axis = 2; axis < width_axis_; ++axis) tilings.push_back({"row", output_[axis]});
    const int64_t width = output_[width_axis_];
    tilings.push_back({"column", width, across_channels ? pixels_per_tile(width) : int64_t{lanes_} * 4});

    for_each_result_tile(b_, tilings, [&](const Spans& spans) {
      if (across_channels) {
        emit_channels(spans);
      } else {
        emit_tile(vectors_of(spans.back(), starts_of(spans), width_axis_, lanes_));
      }
    });
  }

 private:
  DType choose_element_type() const {
    constexpr int64_t max_exact_taps = (1 << 24) / (255 * 128);
    if (are_integers(sweep_.weights.get()) && element_count(taps_) > max_exact_taps) return DType::Int32;
    if (sweep_.weights) return DType::Float32;
    const DType loaded = get_loaded_type(b_, input_.buffer);
    return sweep_.kind == Sweep::Kind::Max || is_float(loaded) ? loaded : DType::Float32;
  }

  void emit_channels(const Spans& spans) {
    for_each_tile(b_, {"vector", spans[1].count, lanes_}, [&](const Span& vector) {
      Position position = starts_of(spans);
      position[1] += vector.start;
      std::vector<Lanes> outputs;
      for (int64_t pixel = 0; pixel < spans.back().count; ++pixel) {
        position.back() = spans.back().start + pixel;
        outputs.push_back({position, 1, vector.count});
      }
      emit_tile(outputs);
    });
  }

  // As many as let the rows under a window stay in the first-level cache until the next row of outputs.
  int64_t channels_per_block() const {
    // With shorter runs the processor cannot foresee the loads.
    constexpr int64_t fewest_channels = 32;
    const int64_t taps = element_count(taps_);
    const int64_t pixels = taps / taps_.back() * input_.layout.extent(width_axis_);
    const int64_t bytes = pixels * traits(b_.function().buffers[input_.buffer].element).bytes +
                          taps * traits(DType::Float32).bytes;
    const int64_t fitting = kernel_.target.l1_bytes / 2 / bytes / cache_line_floats * cache_line_floats;
    return fitting < fewest_channels || lanes_ == 1 ? output_[1] : fitting;
  }

  // A long row is taken in pieces, so that its weights leave the registers to the sums.
  int64_t taps_per_turn() const {
    constexpr int64_t longest_whole_row = 7;
    constexpr int64_t piece = 5;
    constexpr int64_t small_window = 9;
    return taps_.back() > longest_whole_row ? piece : small_window;
  }

  // The registers hold a row of weights, an input, and the sums. The tiles of a row are made about equal.
  int64_t pixels_per_tile(int64_t width) const {
    const int64_t spare = kernel_.target.registers - std::min(taps_.back(), taps_per_turn()) - 2;
    return ceil_div(width, ceil_div(width, std::clamp<int64_t>(spare, 4, 12)));
  }

  // [channels, taps], with the channels of each tap together.
  View pack_weights(const Tensor& weights) {
    const int64_t channels = output_[1];
    const int64_t taps = element_count(taps_);
    Tensor packed(weights.type(), {weights.size()});
    for (int64_t i = 0; i < taps * channels; ++i) packed.set(i % taps * channels + i / taps, weights.at(i));
    Shape shape = taps_;
    shape.insert(shape.begin(), channels);
    return {kernel_.add_constants("weights", packed), Layout::dense(shape, 0)};
  }

  Lanes input_for(Lanes output, const Position& tap) const {
    for (size_t i = 0; i < tap.size(); ++i) {
      output.first[2 + i] =
          output.first[2 + i] * sweep_.window[i].stride + tap[i] * sweep_.window[i].dilation;
    }
    if (output.axis == width_axis_) output.step = sweep_.window.back().stride;
    return output;
  }

  Val weight_for(const Lanes& output, Position tap, int lanes) {
    tap.insert(tap.begin(), output.first[1]);
    const bool across_channels = output.axis == 1;
    const Val weight = b_.convert(load(b_, weights_, {tap, 0, across_channels ? output.count : 1}), element_);
    return b_.named("w", across_channels ? weight : b_.broadcast(weight, lanes));
  }

  Val combine(Val a, Val b) const { return sweep_.kind == Sweep::Kind::Max ? compute_maximum(a, b) : a + b; }

  struct Use {
    size_t output, tap;
  };

  // In the order in which the inputs lie, so that few are alive at a time.
  std::map<Shape, std::vector<Use>> uses_by_input(const std::vector<Lanes>& outputs,
                                                  std::span<const Position> taps) const {
    std::map<Shape, std::vector<Use>> uses;
    for (size_t tap = 0; tap < taps.size(); ++tap) {
      for (size_t output = 0; output < outputs.size(); ++output) {
        Shape key;
        for (const Index& at : input_for(outputs[output], taps[tap]).first) key.push_back(at.constant);
        uses[key].push_back({output, tap});
      }
    }
    return uses;
  }

  Val load_input(const Lanes& output, const Position& tap, int lanes) {
    return b_.named("x",
                    with_lanes(b_.convert(load_exact(b_, input_, input_for(output, tap)), element_), lanes));
  }

  void add_weighted_taps(const std::vector<Lanes>& outputs, bool is_first, const std::vector<Position>& taps,
                         const std::vector<Val>& sums) {
    const int lanes = sums[0].lanes();
    std::map<size_t, Val> weights;
    for (const auto& [input, uses] : uses_by_input(outputs, taps)) {
      const Val x = load_input(outputs[uses[0].output], taps[uses[0].tap], lanes);
      for (const auto [output, tap] : uses) {
        if (!weights.contains(tap)) weights.emplace(tap, weight_for(outputs[output], taps[tap], lanes));
        b_.assign(sums[output], add_product(sums[output], x, weights.at(tap), is_first && tap == 0));
      }
    }
  }

  // Each column of inputs is pooled once, for all the windows that hold it.
  void pool_taps(const std::vector<Lanes>& outputs, bool is_first, const std::vector<Position>& taps,
                 const std::vector<Val>& results) {
    const size_t row_length = taps.back().back().constant - taps.front().back().constant + 1;
    for (const auto& [input, uses] : uses_by_input(outputs, std::span(taps).first(row_length))) {
      const Lanes& reader = outputs[uses[0].output];
      Val column = load_input(reader, taps[uses[0].tap], results[0].lanes());
      for (size_t tap = uses[0].tap + row_length; tap < taps.size(); tap += row_length)
        column = combine(column, load_input(reader, taps[tap], column.lanes()));
      for (const auto [output, tap] : uses)
        b_.assign(results[output], is_first && tap == 0 ? column : combine(results[output], column));
    }
  }

  void emit_tile(std::vector<Lanes> outputs) {
    const int lanes = lanes_for(outputs[0].count);
    for (Lanes& output : outputs) output = whole_vector(output, lanes, output_[output.axis]);

    Accumulation accumulation{
        .count = outputs.size(), .lanes = lanes, .element = element_, .longest_chain = sweep_.longest_chain};
    if (sweep_.kind == Sweep::Kind::Max) {
      accumulation.neutral =
          is_float(element_) ? -std::numeric_limits<double>::infinity() : get_lowest_integer(element_);
      accumulation.combine = compute_maximum;
    }
    const auto take_taps = sweep_.weights ? &SweepKernel::add_weighted_taps : &SweepKernel::pool_taps;
    accumulation.first_turn = std::bind_front(take_taps, this, outputs, true);
    accumulation.add_turn = std::bind_front(take_taps, this, outputs, false);
    const std::vector<Val> results = accumulate(b_, taps_, taps_per_turn(), accumulation);

    std::vector<Result> finished;
    finished.reserve(outputs.size());
    for (size_t i = 0; i < outputs.size(); ++i) finished.push_back({outputs[i], results[i]});
    kernel_.epilogue.store(b_, finished);
  }

  Kernel& kernel_;
  Builder& b_;
  const Sweep& sweep_;
  int lanes_;
  Shape output_;
  int width_axis_;
  View input_;
  Shape taps_;
  View weights_;
  DType element_ = DType::Float32;  // of the arithmetic
};

}  // namespace

void emit(Kernel& kernel, const Sweep& sweep) {
  SweepKernel(kernel, sweep).emit();
}

}  // namespace convc::lower
