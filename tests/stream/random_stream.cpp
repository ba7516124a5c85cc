#include "tests/stream/random_stream.h"

#include <numeric>

#include "graph/layers.h"
#include "tests/middle/network.h"

namespace convc::test {
namespace {

constexpr int64_t signal_frames = 384;

class Grower : Network {
 public:
  Grower(uint64_t seed, StreamKind kind) : kind_(kind) { random = Random(seed); }

  Example run() && {
    Shape shape{random.pick({1, 1, 1, 2}), random.pick({1, 2, 5, 8}), signal_frames};
    if (random.chance(0.3)) shape.push_back(random.between(2, 5));
    const Axes channels_last = rank(shape) == 3 ? Axes{0, 2, 1} : Axes{0, 2, 3, 1};
    const bool is_last = random.chance(0.3);
    Shape port = shape;
    for (int axis = 0; is_last && axis < rank(shape); ++axis) port[axis] = shape[channels_last[axis]];

    ValueId x = b.transpose(image(port), is_last ? inverse_order(channels_last) : all_axes(rank(shape)));
    x = convolve(x, any_channels());
    if (random.chance(0.15)) output(x);
    for (int64_t steps = random.between(2, 4); steps > 0; --steps) x = any_step(x);
    output(is_last ? b.transpose(x, channels_last) : x);
    return std::move(example);
  }

 private:
  int64_t any_channels() { return random.pick({1, 3, 4, 8, 12, 16, 16}); }
  int64_t channels(ValueId x) const { return b.shape(x)[1]; }
  int64_t length(ValueId x) const { return b.shape(x)[2]; }
  ValueId squash(ValueId x) { return b.elementwise(tanh(Expr::input(0)), {x}); }

  // One that leaves whole frames in each step.
  int64_t any_stride(ValueId x) {
    const int64_t stride = random.pick({2, 2, 4});
    const bool fits = length(x) >= 96 * stride && kind_.frames * length(x) % (signal_frames * stride) == 0;
    return fits ? stride : 1;
  }

  Fill any_fill() { return random.pick({Fill{}, Fill{}, Fill{.value = 0.5}, Fill{Fill::Kind::Replicate}}); }

  // The result has one frame for each stride, and keeps the size of any other axis.
  Window any_window(ValueId x, int64_t stride) {
    WindowAxis time{.kernel = random.between(1, 4), .stride = stride};
    time.dilation = random.pick({1, 1, 2, 3, 7, 20});
    const int64_t padding = random.between(std::max<int64_t>(time.reach() - stride, 0), time.reach() - 1);
    const int64_t after = kind_.looks_ahead ? random.between(0, std::min<int64_t>(padding, 3)) : 0;
    time.padding = {padding - after, after};
    Window window = same_window(rank(b.shape(x)) - 2, random.pick({1, 3}));
    window[0] = time;
    return window;
  }

  ValueId convolve(ValueId x, int64_t filters, int64_t stride = 1) {
    Conv op{any_window(x, stride), any_fill()};
    if (random.chance(0.3)) op.groups = random.divisor_of(std::gcd(channels(x), filters));
    return conv(x, filters, op);
  }

  ValueId pool(ValueId x) {
    const Pool::Kind kind = random.pick({Pool::Kind::Max, Pool::Kind::Mean});
    const Window window = any_window(x, any_stride(x));
    // Every window of a maximum must hold a frame, or it gives an infinity.
    const bool may_ignore = kind == Pool::Kind::Mean || window[0].padding.after == 0;
    const Fill fill = may_ignore && random.chance(0.6) ? Fill{Fill::Kind::Ignore} : any_fill();
    return b.add(Pool{kind, window, fill}, {x});
  }

  ValueId gate(ValueId x) {
    const int64_t half = any_channels();
    const ValueId both = convolve(x, 2 * half);
    const Expr gated = tanh(Expr::input(0)) * sigmoid(Expr::input(1));
    return b.elementwise(gated, {b.slice(both, 1, {0, half}), b.slice(both, 1, {half, half})});
  }

  ValueId transposed_conv(ValueId x, int64_t stride) {
    ConvTranspose op{Window(rank(b.shape(x)) - 2)};
    WindowAxis& time = op.window[0];
    time = {.kernel = random.between(1, 2 * stride + 1), .stride = stride};
    const int64_t cut = time.kernel - stride;
    const int64_t before = kind_.looks_ahead && cut > 0 ? random.between(0, cut) : 0;
    time.padding = {before, cut - before};
    Shape weights(b.shape(x).size(), 1);
    weights[0] = channels(x);
    weights[1] = any_channels();
    weights[2] = time.kernel;
    return b.add(op, {x, constant(weights, -0.4, 0.4), constant({weights[1]}, -1, 1)});
  }

  // Down and up again, beside a branch that skips both.
  ValueId hourglass(ValueId x) {
    const int64_t stride = any_stride(x);
    const ValueId coarse = squash(convolve(x, any_channels(), stride));
    return b.concat({x, transposed_conv(coarse, stride)}, 1);
  }

  // Pads once for two convolutions, so that the second's history starts as what the first makes of padding.
  ValueId padded_once(ValueId x) {
    Conv valid{Window(rank(b.shape(x)) - 2)};
    valid.window[0] = {.kernel = 3, .dilation = random.between(1, 4)};
    std::vector<Padding> amounts(b.shape(x).size());
    amounts[2].before = 2 * (valid.window[0].reach() - 1);
    const ValueId first = squash(conv(b.add(Pad{amounts, any_fill()}, {x}), 8, valid));
    const ValueId second = conv(first, 8, valid);
    return sum(second, b.slice(first, 2, {length(first) - length(second), length(second)}));
  }

  ValueId any_step(ValueId x) {
    switch (random.between(0, 9)) {
      case 0: return relu(convolve(x, any_channels(), any_stride(x)));
      case 1: return pool(x);
      case 2: return gate(x);
      case 3: return sum(x, convolve(gate(x), channels(x)));
      case 4: return b.concat({convolve(x, any_channels()), convolve(x, 4)}, 1);
      case 5: return hourglass(x);
      case 6: return length(x) > signal_frames ? pool(x) : transposed_conv(x, random.pick({1, 2, 3}));
      case 7: return padded_once(x);
      case 8: return sum(x, softmax(b, x, {1}));
      default: return squash(convolve(x, any_channels()));
    }
  }

  StreamKind kind_;
};

}  // namespace

Example random_stream(uint64_t seed, StreamKind kind) {
  return Grower(seed, kind).run();
}

}  // namespace convc::test
