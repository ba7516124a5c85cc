// Window sizes, padding and fills, and the ops that slide a window or resize. The results of the convolutions
// are PyTorch's, and those of Resize are ONNX Runtime's.
#include "graph/resize.h"
#include "graph/window.h"
#include "tests/graph/net.h"

namespace convc::test {
namespace {

using Kind = Fill::Kind;

TEST_CASE("output size along one window axis") {
  struct Row {
    const char* name;
    int64_t input;
    WindowAxis axis;
    int64_t expected;
  };
  const Row each = GENERATE(values<Row>({
      {"same padding", 28, {.kernel = 3, .padding = {1, 1}}, 28},
      {"stride rounds down", 8, {.kernel = 3, .stride = 2}, 3},
      {"one-sided padding", 224, {.kernel = 3, .stride = 2, .padding = {0, 1}}, 112},
      {"dilation widens the window", 10, {.kernel = 3, .dilation = 2}, 6},
      {"window fits exactly", 5, {.kernel = 5}, 1},
      {"overhang adds a window", 8, {.kernel = 3, .stride = 2, .overhang = 1}, 4},
  }));
  INFO(each.name);
  CHECK(output_size(each.axis, each.input, {}) == each.expected);
}

TEST_CASE("padding rules") {
  struct Row {
    PaddingRule rule;
    int64_t input;
    WindowAxis axis;
    Padding expected;
  };
  const Row each = GENERATE(values<Row>({
      {PaddingRule::Valid, 9, {.kernel = 3}, {0, 0}},
      {PaddingRule::Same, 9, {.kernel = 4}, {1, 2}},
      {PaddingRule::Same, 224, {.kernel = 3, .stride = 2}, {0, 1}},
      {PaddingRule::Same, 225, {.kernel = 3, .stride = 2}, {1, 1}},
      {PaddingRule::Same, 8, {.kernel = 1, .stride = 4}, {0, 0}},
      {PaddingRule::Same, 2, {.kernel = 3, .dilation = 4}, {4, 4}},
      {PaddingRule::SameLower, 9, {.kernel = 4}, {2, 1}},
      {PaddingRule::SameLower, 224, {.kernel = 3, .stride = 2}, {1, 0}},
      {PaddingRule::SameSymmetric, 224, {.kernel = 3, .stride = 2}, {1, 1}},
      {PaddingRule::SameSymmetric, 224, {.kernel = 4, .stride = 2}, {2, 2}},
      {PaddingRule::Full, 9, {.kernel = 3, .dilation = 2}, {4, 4}},
      {PaddingRule::Causal, 9, {.kernel = 2, .dilation = 8}, {8, 0}},
      {PaddingRule::Same, 9, {.kernel = 3, .stride = 0}, {0, 0}},
  }));
  CAPTURE(each.rule, each.input, each.axis.kernel, each.axis.stride);
  CHECK(resolve_padding(each.rule, each.axis, each.input) == each.expected);
}

TEST_CASE("ceil mode adds only a window that starts before the input ends") {
  CHECK(ceil_mode_overhang({.kernel = 3, .stride = 2}, 8) == 1);
  CHECK(ceil_mode_overhang({.kernel = 3, .stride = 2}, 7) == 0);
  CHECK(ceil_mode_overhang({.kernel = 3, .stride = 3}, 7) == 2);
  CHECK(ceil_mode_overhang({.kernel = 3, .stride = 2}, 2) == 1);
  CHECK(ceil_mode_overhang({.kernel = 2, .stride = 2, .padding = {1, 1}}, 5) == 0);
  CHECK(ceil_mode_overhang({.kernel = 1, .stride = 2}, 2) == 0);
  CHECK(ceil_mode_overhang({.kernel = 3, .stride = 0}, 8) == 0);
}

TEST_CASE("each fill, in a pad, a convolution and a pool") {
  struct Row {
    Fill fill;
    Padding padding;
    Values input, expected;
  };
  const Row each = GENERATE(values<Row>({
      {{}, {2, 2}, {3, 5, 1}, {0, 0, 3, 5, 1, 0, 0}},
      {{Kind::Constant, 9}, {2, 2}, {3, 5, 1}, {9, 9, 3, 5, 1, 9, 9}},
      {{Kind::Reflect}, {2, 2}, {3, 5, 1}, {1, 5, 3, 5, 1, 5, 3}},
      {{Kind::Symmetric}, {2, 2}, {3, 5, 1}, {5, 3, 3, 5, 1, 1, 5}},
      {{Kind::Replicate}, {2, 2}, {3, 5, 1}, {3, 3, 3, 5, 1, 1, 1}},
      {{Kind::Circular}, {2, 2}, {3, 5, 1}, {5, 1, 3, 5, 1, 3, 5}},
      // Wider than the input.
      {{Kind::Reflect}, {5, 4}, {3, 5, 1}, {5, 3, 5, 1, 5, 3, 5, 1, 5, 3, 5, 1}},
      {{Kind::Symmetric}, {5, 4}, {3, 5, 1}, {5, 1, 1, 5, 3, 3, 5, 1, 1, 5, 3, 3}},
      {{Kind::Circular}, {5, 4}, {3, 5, 1}, {5, 1, 3, 5, 1, 3, 5, 1, 3, 5, 1, 3}},
      {{Kind::Reflect}, {2, 1}, {7}, {7, 7, 7, 7}},
  }));
  const Window window{{.padding = each.padding}};
  check_op(Pad{{{}, {}, each.padding}, each.fill}, {row(each.input)}, row(each.expected));
  check_op(Conv{window, each.fill}, {row(each.input), row({1})}, row(each.expected));
  check_op(Pool{Pool::Kind::Max, window, each.fill}, {row(each.input)}, row(each.expected));
  check_op(Pool{Pool::Kind::Mean, window, each.fill}, {row(each.input)}, row(each.expected));
}

TEST_CASE("convolution") {
  const WindowAxis two{.kernel = 2};
  SECTION("dense") {
    check_op(Conv{}, {counting({2, 3}), counting({2, 3}), counting({2})}, tensor({2, 2}, {15, 34, 33, 79}));
  }
  SECTION("2-D with a bias") {
    check_op(Conv{{two, two}}, {counting({1, 2, 3, 3}), counting({2, 2, 2, 2}), counting({2})},
             tensor({1, 2, 2, 2}, {357, 393, 465, 501, 838, 938, 1138, 1238}));
  }
  SECTION("groups and a batch") {
    check_op(
        Conv{{two}, {}, 2}, {counting({2, 4, 3}), counting({4, 2, 2})},
        tensor({2, 4, 2}, {37, 47, 85, 111, 385, 427, 529, 587, 157, 167, 397, 423, 889, 931, 1225, 1283}));
  }
  SECTION("depthwise with a multiplier") {
    check_op(Conv{{two}, {}, 2}, {counting({1, 2, 3}), counting({4, 1, 2})},
             tensor({1, 4, 2}, {5, 8, 11, 18, 50, 61, 68, 83}));
  }
  SECTION("stride, dilation and one-sided padding") {
    const Window window{{.kernel = 2, .stride = 2, .padding = {1, 0}},
                        {.kernel = 2, .dilation = 3, .padding = {0, 2}}};
    check_op(Conv{window}, {counting({1, 1, 4, 5}), counting({1, 1, 2, 2})},
             tensor({1, 1, 2, 4}, {19, 26, 9, 12, 113, 123, 47, 51}));
  }
  SECTION("3-D") {
    check_op(Conv{{two, {}, two}}, {counting({1, 1, 2, 3, 3}), counting({1, 1, 2, 1, 2})},
             tensor({1, 1, 1, 3, 2}, {79, 89, 109, 119, 139, 149}));
  }
}

TEST_CASE("transposed convolution") {
  SECTION("groups and a bias") {
    check_op(ConvTranspose{{{.kernel = 2}}, 2}, {counting({1, 4, 2}), counting({4, 2, 2}), counting({4})},
             tensor({1, 4, 3}, {17, 43, 29, 26, 64, 42, 139, 309, 175, 164, 362, 204}));
  }
  SECTION("stride, dilation and padding") {
    const Window window{{.kernel = 2, .dilation = 2}, {.kernel = 3, .stride = 2, .padding = {1, 0}}};
    check_op(ConvTranspose{window}, {counting({1, 1, 2, 2}), counting({1, 1, 2, 3})},
             tensor({1, 1, 4, 4}, {2, 5, 4, 6, 6, 13, 8, 12, 5, 14, 10, 12, 15, 34, 20, 24}));
  }
  SECTION("negative padding and gaps hold the bias") {
    check_op(ConvTranspose{{{.stride = 2, .padding = {-1, -2}}}}, {row({3, 5}), row({2}), tensor({1}, {1})},
             row({1, 7, 1, 11, 1, 1}));
  }
}

TEST_CASE("pools") {
  constexpr auto maximum = Pool::Kind::Max;
  constexpr auto mean = Pool::Kind::Mean;
  const Fill ignore{Kind::Ignore};
  const Window padded{{.kernel = 2, .padding = {2, 1}}};
  const Window overhanging{{.kernel = 3, .stride = 2, .padding = {1, 1}, .overhang = 1}};
  const Window square{{.kernel = 2, .dilation = 2}, {.kernel = 2, .stride = 2}};

  check_op(Pool{maximum, padded, ignore}, {row({-3, -5})}, row({-inf, -3, -3, -5}));
  check_op(Pool{maximum, padded, {}}, {row({-3, -5})}, row({0, 0, -3, 0}));
  check_op(Pool{mean, padded, ignore}, {row({3, 5})}, row({0, 3, 4, 5}));
  check_op(Pool{mean, padded, {}}, {row({3, 5})}, row({0, 1.5, 4, 2.5}));
  check_op(Pool{mean, overhanging, {}}, {row({1, 2, 3, 4})}, row({1, 3, 2}));
  check_op(Pool{mean, overhanging, ignore}, {row({1, 2, 3, 4})}, row({1.5, 3, 4}));
  check_op(Pool{mean, overhanging, {Kind::Circular}}, {row({1, 2, 3, 6})}, row({3, 3.666667, 3.5}));
  check_op(Pool{maximum, {{.kernel = 2}}}, {row({1, nan, 2, 3})}, row({nan, nan, 3}));
  check_op(Pool{maximum, square}, {counting({1, 2, 3, 4})}, tensor({1, 2, 1, 2}, {10, 12, 22, 24}));
  check_op(Pool{mean, square}, {counting({1, 2, 3, 4})}, tensor({1, 2, 1, 2}, {5.5, 7.5, 17.5, 19.5}));
}

TEST_CASE("resize") {
  using enum Interpolation::Mode;
  using enum Interpolation::Coordinates;
  using enum Interpolation::Rounding;
  struct Row {
    Interpolation how;
    double scale;
    Values expected;
  };
  const Row each = GENERATE(values<Row>({
      {{Nearest, Asymmetric, PreferFloor}, 2, {1, 1, 2, 2, 4, 4, 8, 8, 16, 16}},
      {{Nearest, Asymmetric, PreferCeil}, 2, {1, 2, 2, 4, 4, 8, 8, 16, 16, 16}},
      {{Nearest, Asymmetric, Ceil}, 2, {1, 2, 2, 4, 4, 8, 8, 16, 16, 16}},
      {{Nearest, Asymmetric, Floor}, 5.0F / 3, {1, 1, 2, 2, 4, 8, 8, 16}},
      {{Nearest}, 0.6, {1, 4, 16}},
      {{Linear}, 1.6, {1, 1.4375, 2.125, 3.375, 5.25, 7.75, 12.5, 16}},
      {{Linear, AlignCorners}, 1.6, {1, 1.571429, 2.285714, 3.428571, 5.142857, 7.428571, 11.42857, 16}},
      {{Linear, Asymmetric}, 1.6, {1, 1.625, 2.5, 3.75, 6, 9, 14, 16}},
      {{Linear}, 0.2, {4}},
      {{Linear, PytorchHalfPixel}, 0.2, {1}},
      {{Linear}, 0.75, {1.166667, 3, 7.333333}},
      {{Linear, HalfPixelSymmetric}, 0.75, {1.666667, 4, 10.66667}},
      {{.mode = Linear, .antialias = true}, 0.4, {2.24, 10.16}},
      {{.mode = Linear, .exclude_outside = true, .antialias = true}, 0.4, {2.409091, 9.363636}},
      {{Cubic}, 1.6, {0.9071655, 1.268311, 2.129578, 3.022522, 4.988159, 7.477173, 12.88452, 16.74268}},
      {{.mode = Cubic, .cubic_coefficient = -0.5, .exclude_outside = true},
       1.6,
       {0.9280443, 1.294097, 2.093872, 3.193726, 4.968018, 7.636475, 13.04304, 16.57565}},
      {{.mode = Cubic, .antialias = true}, 0.6, {1.13012, 3.904758, 13.13735}},
  }));
  CAPTURE(each.expected);
  const Resize resize{{resize_axis(2, 5, std::ssize(each.expected), each.scale, each.how)}};
  check_op(resize, {row({1, 2, 4, 8, 16})}, row(each.expected));
}

TEST_CASE("resize along two axes, and at the edges of rounding") {
  const Interpolation linear{Interpolation::Mode::Linear, Interpolation::Coordinates::AlignCorners};
  check_op(Resize{{resize_axis(0, 2, 3, 1.5, linear), resize_axis(1, 2, 3, 1.5, linear)}}, {counting({2, 2})},
           tensor({3, 3}, {1, 1.5, 2, 2, 2.5, 3, 3, 3.5, 4}));
  CHECK(resize_axis(0, 3, 3, 1, linear) == Resize::Axis{.sources = {0, 1, 2}});

  const Interpolation down{.coordinates = Interpolation::Coordinates::Asymmetric,
                           .rounding = Interpolation::Rounding::Floor};
  CHECK(resize_axis(0, 9, 3, 1.0F / 3, down).sources == Shape{0, 3, 6});
  CHECK(resize_axis(0, 14, 18, 18.0 / 14, down).sources[9] == 7);
}

}  // namespace
}  // namespace convc::test
