#include "schedule/refit.h"

#include <algorithm>
#include <numeric>

#include "schedule/cost_model.h"
#include "schedule/machine_model.h"
#include "schedule/selection.h"
#include "support/arithmetic.h"

namespace convc {
namespace {

RegisterTile cheapest(const std::vector<RegisterTile>& tiles, const Product& product, const Target& target) {
  return std::ranges::min(tiles, {},
                          [&](RegisterTile tile) { return product_cycles(product, tile, target); });
}

// A tile must start where a panel does, so it spans whole panels or else all the columns.
RegisterTile tile_over_panels(const Product& product, int64_t panel, const Target& target) {
  std::vector<RegisterTile> tiles = register_tiles(product, target);
  std::erase_if(tiles, [&](RegisterTile tile) {
    const int64_t width = tile.columns(target.lanes);
    return width % panel != 0 && width < product.columns;
  });
  if (tiles.empty()) return {1, std::lcm(panel, target.lanes) / target.lanes};
  return cheapest(tiles, product, target);
}

class Refitter {
 public:
  Refitter(const Step& step, const Target& chosen_for, const Target& target)
      : step_(step), output_(step.output.layout.shape()), chosen_for_(chosen_for), target_(target) {}

  void operator()(DirectConv& direct) const {
    const Packing packing = direct.tile.packing(chosen_for_.lanes);
    const bool is_one_run = direct.tiles_cross_rows || direct.conv.window.empty();
    Product product{is_one_run ? element_count(output_) / output_[1] : output_.back(),
                    output_[1] / direct.conv.groups, direct.weights->size() / output_[1]};
    if (direct.dot) product = in_integers(product, *direct.dot);
    direct.packing = packing;
    direct.tile = tile_over_panels(product, packing.panel, target_);

    // A block grows to hold whole tiles, unless the threads could then no longer divide the blocks evenly.
    const int64_t block = round_up(direct.filter_block, direct.tile.columns(target_.lanes));
    if (!direct.threads_divide_filters || ceil_div(product.columns, block) % step_.shares == 0) {
      direct.filter_block = block;
      return;
    }
    product.columns = std::min(product.columns, direct.filter_block);
    direct.tile = tile_over_panels(product, packing.panel, target_);
  }

  // Here the filters are the tile's rows, so their number stays.
  void operator()(WideConv& wide) const {
    const Product product{wide.tile.rows, output_.back(), wide.weights->size() / output_[1]};
    std::vector<RegisterTile> tiles = register_tiles(product, target_);
    std::erase_if(tiles, [&](RegisterTile tile) { return tile.rows != product.rows; });
    wide.tile = tiles.empty() ? RegisterTile{product.rows, 1} : cheapest(tiles, product, target_);
  }

  void operator()(FastConv& fast) const {
    const Packing packing = fast.tile.packing(fast.lanes);
    const Layout& input = step_.inputs[0].layout;
    fast.packing = packing;
    fast.lanes = target_.lanes;
    // Channels that lie in short runs cannot be read in longer vectors.
    if (!need_of(fast, input.shape(), 0).is_met_by(input)) fast.lanes = packing.lanes;

    Target target = target_;
    target.lanes = fast.lanes;
    Product product{.rows = fast.patch_block,
                    .columns = std::min(fast.filter_block, output_[1] / fast.conv.groups),
                    .depth = fast.words(),
                    .adds_separately = fast.is_integer()};
    fast.tile = tile_over_panels(product, packing.panel, target);

    // Wider vectors can leave a small block too few sums. Blocks that threads divide were chosen to keep
    // overlapping patches together, and must stay.
    if (fast.patch_block * fast.tile.vectors >= sums_in_flight || step_.shares > 1) return;
    const int64_t patches = output_[0] * element_count(patch_grid(fast, output_));
    fast.patch_block = ceil_div(patches, ceil_div(patches, 2 * fast.patch_block));
    product.rows = fast.patch_block;
    fast.tile = tile_over_panels(product, packing.panel, target);
  }

  void operator()(MatrixProduct& product) const {
    product = choose_product(step_.inputs[0].layout.shape(), output_, target_);
  }

  // The other kernels take their tiles from the target as they are lowered.
  void operator()(const auto& /*algorithm*/) const {}

 private:
  const Step& step_;
  Shape output_;
  const Target& chosen_for_;
  const Target& target_;
};

}  // namespace

void refit_tiles(Schedule& schedule, const Target& chosen_for, const Target& target) {
  for (Step& step : schedule.steps) std::visit(Refitter(step, chosen_for, target), step.algorithm);
}

}  // namespace convc
