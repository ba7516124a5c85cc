#include "schedule/algorithm.h"

#include <fmt/format.h>

#include "support/arithmetic.h"
#include "support/overloaded.h"
#include "support/target.h"

namespace convc {
namespace {

std::string describe(const RegisterTile& tile) {
  return fmt::format("tile {}x{}{}", tile.rows, tile.vectors, tile.terms > 1 ? " of pairs" : "");
}

std::string describe_transforms(const FastConv& fast) {
  Shape outputs;
  Shape taps;
  for (const ToomCook& transform : fast.transforms) {
    outputs.push_back(transform.outputs);
    taps.push_back(transform.taps);
  }
  return fmt::format("winograd F({}, {}), {}, block {}", format_shape(outputs), format_shape(taps),
                     describe(fast.tile), fast.patch_block);
}

// Planes of an odd number of cache lines spread evenly over the cache's sets.
int64_t odd_lines(int64_t floats) {
  return (ceil_div(floats, cache_line_floats) | 1) * cache_line_floats;
}

}  // namespace

std::string describe(const Algorithm& algorithm) {
  const auto visitor = Overloaded{
      [](const Map&) -> std::string { return "elementwise"; },
      [](const Border&) -> std::string { return "border"; },
      [](const DirectConv& direct) { return "direct, " + describe(direct.tile); },
      [](const WideConv& wide) { return "direct along the width, " + describe(wide.tile); },
      [](const FastConv& fast) { return describe_transforms(fast); },
      [](const Sweep& sweep) -> std::string { return sweep.weights ? "depthwise" : "pool"; },
      [](const Reduction&) -> std::string { return "reduce"; },
      [](const MatrixProduct& product) { return "matrix product, " + describe(product.tile); },
      [](const Resize&) -> std::string { return "resize"; },
      [](const Gather&) -> std::string { return "gather"; },
  };
  return (are_integers(weights_of(algorithm)) ? "integer " : "") + std::visit(visitor, algorithm);
}

const Tensor* weights_of(const Algorithm& algorithm) {
  const auto visitor = [](const auto& kind) -> const Tensor* {
    if constexpr (requires { kind.weights; }) return kind.weights.get();
    return nullptr;
  };
  return std::visit(visitor, algorithm);
}

int64_t factor_count(const Algorithm& algorithm) {
  const Tensor* weights = weights_of(algorithm);
  if (weights == nullptr) return 0;
  const auto* fast = std::get_if<FastConv>(&algorithm);
  return fast == nullptr ? weights->size()
                         : products_per_patch(*fast) * weights->shape()[0] * weights->shape()[1];
}

int64_t weight_bytes(const Algorithm& algorithm) {
  const Tensor* weights = weights_of(algorithm);
  return are_integers(weights) ? weights->size() : factor_count(algorithm) * traits(DType::Float32).bytes;
}

int64_t scratch_floats(const Algorithm& algorithm) {
  if (const auto* fast = std::get_if<FastConv>(&algorithm)) return scratch_of(*fast, fast->words()).total();
  const auto* direct = std::get_if<DirectConv>(&algorithm);
  if (direct == nullptr || !direct->dot) return 0;
  // A row of terms for each pixel of a tile.
  const int64_t terms = round_up(direct->weights->size() / direct->weights->shape()[0], direct->dot->terms);
  return round_up(floats_for(direct->dot->input, direct->tile.rows * terms), cache_line_floats);
}

Shape patch_grid(const FastConv& fast, const Shape& output) {
  Shape grid;
  for (size_t i = 0; i < fast.transforms.size(); ++i) {
    grid.push_back(ceil_div(output[2 + i], fast.transforms[i].outputs * fast.signals(i)) * fast.signals(i));
  }
  return grid;
}

Shape get_tile_shape(const FastConv& fast) {
  Shape shape;
  for (const ToomCook& transform : fast.transforms) shape.push_back(transform.products());
  return shape;
}

int64_t products_per_patch(const FastConv& fast) {
  int64_t products = 1;
  for (const ToomCook& transform : fast.transforms) products *= transform.products();
  return products;
}

FastConvScratch scratch_of(const FastConv& fast, int64_t words) {
  FastConvScratch scratch;
  scratch.input_row = round_up(words, fast.lanes);
  scratch.input_plane = odd_lines(fast.patch_block * scratch.input_row);
  scratch.sum_row = round_up(fast.tile.columns(fast.lanes), fast.lanes);
  scratch.sum_plane = odd_lines(fast.patch_block * scratch.sum_row);
  scratch.inputs = products_per_patch(fast) * scratch.input_plane;
  scratch.sums = products_per_patch(fast) * scratch.sum_plane;
  scratch.patch = round_up(products_per_patch(fast) * fast.lanes, cache_line_floats);
  if (fast.is_integer()) scratch.weight_plane = odd_lines(words * scratch.sum_row);
  scratch.weights = products_per_patch(fast) * scratch.weight_plane;
  if (fast.guard) {
    const int64_t accumulators = (products_per_patch(fast) + 1) * fast.guard->width;
    // For each tile: the quarters of its squares and of each probe, and the result.
    const int64_t per_tile = (fast.guard->count_probes() + 1) * WinogradGuard::quarter_count + 1;
    const int64_t tile_count = round_up(fast.patch_block, WinogradGuard::quarter_count);
    scratch.guard = round_up(accumulators + tile_count * per_tile, cache_line_floats);
  }
  return scratch;
}

}  // namespace convc
