// The ways in which a step can be computed, each with the choices that the cost model made for it.
//
// Windows have no padding here: it is stored around the input, and a Border step fills it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "graph/op.h"
#include "graph/tensor.h"
#include "schedule/layout.h"
#include "schedule/toom_cook.h"
#include "schedule/winograd_guard.h"
#include "support/target.h"

namespace convc {

// Whether there are weights, of 8 bits. The sums are then whole numbers.
inline bool are_integers(const Tensor* weights) {
  return weights != nullptr && weights->type() == DType::Int8;
}

// Rounding errors grow with the terms that are added one after another, so a longer sum is taken in parts.
constexpr int64_t usual_longest_chain = 1024;

// How filters are packed for a tile that is `panel` filters wide, in vectors of `lanes`.
struct Packing {
  int64_t panel = 1;
  int lanes = 1;
};

// The sums that the microkernel keeps in registers: `rows` scalars times `vectors` vectors.
struct RegisterTile {
  int64_t rows = 1;
  int64_t vectors = 1;
  // With two, neighbouring lanes hold the even and the odd terms of one sum. A vector then spans half as many
  // columns, so fewer lanes idle where the filters are few, and each load of scalars serves more vectors.
  int terms = 1;

  int64_t columns(int lanes) const { return vectors * lanes / terms; }
  Packing packing(int lanes) const { return {columns(lanes), lanes / terms}; }
};

// Passes its input on, so that the epilogue does all the work. With no epilogue it is a copy.
struct Map {};

// Fills regions of the output in order, each from another region of it or with a constant.
struct Border {
  struct Region {  // the offsets count from the output's first element
    Layout to;
    std::optional<Layout> from;
  };
  std::vector<Region> regions;
  float value = 0;
};

// Convolution as defined, with vectors across the filters and one pixel to each row of the tile.
struct DirectConv {
  Conv conv;
  std::shared_ptr<const Tensor> weights;
  RegisterTile tile;
  int64_t longest_chain = usual_longest_chain;
  int64_t filter_block = 1;  // filters whose weights stay in the cache while all the pixels pass
  bool tiles_cross_rows = false;
  bool threads_divide_filters = false;  // instead of the pixels
  std::optional<IntegerDot> dot;        // if the weights are integers
  std::optional<Packing> packing;       // if it is not the tile's own; see refit.h
};

// Convolution as defined, with vectors along the width and one filter to each row of the tile. It fills the
// lanes when there are few filters.
struct WideConv {
  Conv conv;
  std::shared_ptr<const Tensor> weights;
  RegisterTile tile;
  int64_t longest_chain = usual_longest_chain;
};

// Toom-Cook convolution. A block of patches at a time is transformed, multiplied and transformed back, inside
// the cache.
struct FastConv {
  Conv conv;
  std::shared_ptr<const Tensor> weights;
  std::vector<ToomCook> transforms;  // one for each spatial axis
  int lanes = 1;
  RegisterTile tile;
  int64_t patch_block = 1;
  int64_t filter_block = 1;  // if this is not all the filters, threads divide them instead of the patches
  std::optional<Packing> packing;      // if it is not the tile's own; see refit.h
  std::optional<WinogradGuard> guard;  // unless the weights are integers

  // With 8-bit weights, only F(2, 3) is used. It is exact in 16-bit factors and 32-bit sums.
  bool is_integer() const { return are_integers(weights.get()); }
  // The 32-bit words that one pixel's transformed channels take.
  int64_t words() const { return weights->shape()[1] / (is_integer() ? 2 : 1); }

  // A dilated window sees several interleaved signals along an axis, and each has its own patches.
  int64_t signals(size_t axis) const {
    return transforms[axis].is_identity() ? 1 : conv.window[axis].dilation;
  }
};

// A window that slides over each channel by itself: a depthwise convolution or a pool.
struct Sweep {
  enum class Kind : uint8_t { Weighted, Max, Sum };
  Kind kind = Kind::Weighted;
  Window window;
  std::shared_ptr<const Tensor> weights;  // Weighted only
  int vector_axis = 1;                    // the channels or the width
  int64_t longest_chain = usual_longest_chain;
};

// Reduces the values of `prologue`, whose inputs are the step's.
struct Reduction {
  Reduce reduce;
  Expr prologue = Expr::input(0);
};

struct MatrixProduct {
  RegisterTile tile;
};

using Algorithm = std::variant<Map, Border, DirectConv, WideConv, FastConv, Sweep, Reduction, MatrixProduct,
                               Resize, Gather>;

// A few words for comments and profiles: "winograd F(4x4, 3x3)".
std::string describe(const Algorithm& algorithm);

// As the graph has them. Null if the algorithm has none.
const Tensor* weights_of(const Algorithm& algorithm);

// The weights that the algorithm multiplies by, without padding: more, if it transforms them.
int64_t factor_count(const Algorithm& algorithm);
// Those that it reads on ordinary inputs, which leaves out those of Winograd's direct fallback.
int64_t weight_bytes(const Algorithm& algorithm);

// The scratch space that each share needs.
int64_t scratch_floats(const Algorithm& algorithm);

// The patches along each spatial axis that cover an output of this shape.
Shape patch_grid(const FastConv& fast, const Shape& output);
// The inputs of a tile along each spatial axis, which are as many as its products.
Shape get_tile_shape(const FastConv& fast);
int64_t products_per_patch(const FastConv& fast);

// The scratch space of a FastConv, in floats: a plane of transformed inputs for each product, then a plane of
// sums for each.
struct FastConvScratch {
  int64_t input_row = 0;  // one patch's channels
  int64_t input_plane = 0;
  int64_t sum_row = 0;  // one patch's share of a tile's filters, in whole vectors
  int64_t sum_plane = 0;
  int64_t inputs = 0;
  int64_t sums = 0;
  int64_t patch = 0;         // one vector of channels of one patch, between the transforms of its axes
  int64_t weight_plane = 0;  // in integers, a plane of a tile's weights for each product comes last
  int64_t weights = 0;
  int64_t guard = 0;  // in floats, instead: the guard's accumulators, and its result for each tile of a block

  int64_t total() const { return inputs + sums + patch + weights + guard; }
};
FastConvScratch scratch_of(const FastConv& fast, int64_t words);

}  // namespace convc
