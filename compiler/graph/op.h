// The few operations that every front end translates into.
//
// Windowed ops see [batch, channels, spatial axes...]. That is only the order in which axes are numbered: the
// schedule decides how a tensor lies in memory.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "graph/expr.h"
#include "support/dtype.h"
#include "support/shape.h"

namespace convc {

struct Padding {
  int64_t before = 0;
  int64_t after = 0;
  bool operator==(const Padding&) const = default;
};

struct WindowAxis {
  int64_t kernel = 1;
  int64_t stride = 1;
  int64_t dilation = 1;
  Padding padding;
  int64_t overhang = 0;  // pools only: room after the padding that `ceil_mode` adds, and that takes no part

  int64_t reach() const { return (kernel - 1) * dilation + 1; }
  bool operator==(const WindowAxis&) const = default;
};

using Window = std::vector<WindowAxis>;  // one entry for each spatial axis

// What a read in the padding yields. Mirrors and wraps repeat when the padding is wider than the input.
struct Fill {
  enum class Kind : uint8_t { Constant, Replicate, Reflect, Symmetric, Circular, Ignore };
  Kind kind = Kind::Constant;  // Ignore, for pools only, leaves the read out of the maximum or the mean
  float value = 0;             // Constant only
  bool operator==(const Fill&) const = default;
};

// Inputs: x, constant weights [filters, channels / groups, kernel...], and optionally a constant bias
// [filters]. With no spatial axes it is a dense layer. The result is Float32. But where x has 8 bits, the
// weights are Int8 and there is no bias, the sums are exact and the result is Int32.
struct Conv {
  Window window;
  Fill fill;
  int64_t groups = 1;
  // Set by passes that pad a kernel. A weight of -0 then marks a tap that is not part of its filter, so that
  // an infinity or a NaN under it has no effect.
  bool has_absent_taps = false;
  bool operator==(const Conv&) const = default;
};

// Inputs: x, constant weights [channels, filters / groups, kernel...], and optionally a constant bias.
// The padding is cut from the full result of (n - 1) * stride + reach; a negative amount extends it instead.
struct ConvTranspose {
  Window window;
  int64_t groups = 1;
  bool operator==(const ConvTranspose&) const = default;
};

// A window in which no element takes part gives -infinity for Max and otherwise 0. Max keeps a NaN.
struct Pool {
  enum class Kind : uint8_t { Max, Mean, Sum };
  Kind kind = Kind::Max;
  Window window;
  Fill fill;
  bool operator==(const Pool&) const = default;
};

// The reduced axes stay, with size 1. Max and Min keep a NaN. The Arg kinds take one axis and give Int64;
// among equals, the first index wins, or the last.
struct Reduce {
  enum class Kind : uint8_t { Sum, Mean, Product, Max, Min, ArgMax, ArgMaxLast };
  Kind kind = Kind::Sum;
  Axes axes;  // ascending
  bool operator==(const Reduce&) const = default;
};

// The inputs have equal rank, and an axis of size 1 broadcasts. The expression reads each input, and gives
// its result, in that tensor's get_arithmetic_type; GraphBuilder::add inserts the casts that this takes. A
// result of an integer `type` must be an integer in that type's range.
struct Elementwise {
  Expr expr;
  DType type = DType::Float32;
  bool operator==(const Elementwise&) const = default;
};

struct Reshape {
  Shape shape;
  bool operator==(const Reshape&) const = default;
};

// Output axis i is input axis order[i].
struct Transpose {
  Axes order;
  bool operator==(const Transpose&) const = default;
};

// Along each axis, output element i is input element start + i * step. A step of 0 repeats one element, which
// is how a tensor is broadcast.
struct Slice {
  struct Range {
    int64_t start = 0;
    int64_t count = 1;
    int64_t step = 1;
    bool operator==(const Range&) const = default;
  };
  std::vector<Range> ranges;  // one for each axis
  bool operator==(const Slice&) const = default;
};

struct Pad {
  std::vector<Padding> amounts;  // one for each axis, none negative
  Fill fill;
  bool operator==(const Pad&) const = default;
};

struct Concat {
  int axis = 0;
  bool operator==(const Concat&) const = default;
};

// Along each listed axis, output element i is the sum over t < taps of
// weights[i * taps + t] * input[sources[i * taps + t]]. With one tap it is a plain copy and has no weights.
struct Resize {
  struct Axis {
    int axis = 0;
    int64_t taps = 1;
    std::vector<int64_t> sources;
    std::vector<double> weights;
    bool operator==(const Axis&) const = default;
  };
  std::vector<Axis> axes;  // ascending
  bool operator==(const Resize&) const = default;
};

// [..., m, k] times [..., k, n], of equal rank. A leading axis of size 1 broadcasts.
struct MatMul {
  bool operator==(const MatMul&) const = default;
};

// Inputs: data and integer indices, whose axes replace `axis`. A negative index counts from the end, and what
// is then still outside is clamped.
struct Gather {
  int axis = 0;
  bool operator==(const Gather&) const = default;
};

using Op = std::variant<Conv, ConvTranspose, Pool, Reduce, Elementwise, Reshape, Transpose, Slice, Pad,
                        Concat, Resize, MatMul, Gather>;

std::string_view op_name(const Op& op);

// The name with the attributes: "concat(axis 1)".
std::string to_string(const Op& op);

}  // namespace convc
