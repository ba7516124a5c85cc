#include "schedule/machine_model.h"

#include <algorithm>
#include <cmath>

#include "support/arithmetic.h"

namespace convc {
namespace {

// Each row of a tile may need an address register of its own.
constexpr int64_t most_rows = 12;

constexpr double tile_overhead_cycles = 8;
constexpr double store_cycles = 1.25;
constexpr double join_pairs_cycles = 1;
constexpr double copy_cycles_per_vector = 3;
constexpr double rearrange_cycles_per_element = 0.5;

// Floats in a cycle, for one core.
constexpr double l3_rate = 4;
constexpr double memory_rate = 1.2;
constexpr double other_core_rate = 0.7;

double l2_rate(const Target& target) {
  return target.lanes < 16 ? 6 : 12;
}

// Even after fast convolution has enlarged them, this many stay in a shared cache from one run to the next.
constexpr int64_t most_weights_in_l3 = 2'000'000;

double tile_cycles(const Product& product, RegisterTile tile) {
  if (tile.rows == 0 || tile.vectors == 0) return 0;
  const double rows = real(tile.rows);
  const double vectors = real(tile.vectors);
  const double arithmetic = rows * vectors / 2;
  // The vectors mostly come from the second-level cache, at one in a cycle.
  const double loads = std::max((rows + vectors * product.loads_per_vector) / 2, vectors * 1.1);
  // A tile with few sums keeps several copies of them, which hides only part of the latency.
  const double latency = rows * vectors < sums_in_flight ? arithmetic * 1.3 : 0;
  const double step = overlapped(std::max(arithmetic, latency), loads);
  const double results = real(tile.rows * ceil_div(tile.vectors, tile.terms));
  const double finish = store_cycles + (tile.terms > 1 ? join_pairs_cycles : 0);
  return real(product.depth / tile.terms) * step + results * finish + tile_overhead_cycles;
}

int64_t vectors_across(const Product& product, int terms, const Target& target) {
  return ceil_div(product.columns * terms, target.lanes);
}

}  // namespace

Product in_integers(Product product, const IntegerDot& dot) {
  product.depth = ceil_div(product.depth, dot.terms);
  product.adds_separately = dot.terms == 2;
  return product;
}

std::vector<RegisterTile> register_tiles(const Product& product, const Target& target) {
  // Beside the sums: the scalar, and without a fused multiply-add the product.
  const int64_t free = target.registers - (target.has_fma && !product.adds_separately ? 1 : 2);
  // Layers seldom have few enough filters to leave half of a narrower vector idle.
  const int most_terms = product.may_pair_terms && target.lanes >= 16 ? 2 : 1;
  std::vector<RegisterTile> tiles;
  for (int terms = 1; terms <= most_terms; ++terms) {
    const int64_t most_vectors = std::min(vectors_across(product, terms, target), free / 2);
    for (int64_t vectors = 1; vectors <= most_vectors; ++vectors) {
      const int64_t rows = std::min({(free - vectors) / vectors, most_rows, product.rows});
      for (int64_t fewer = 0; fewer < std::min<int64_t>(rows, 3); ++fewer)
        tiles.push_back({rows - fewer, vectors, terms});
    }
  }
  return tiles;
}

double product_cycles(const Product& product, RegisterTile tile, const Target& target) {
  const int64_t vectors = vectors_across(product, tile.terms, target);
  const auto panel_cycles = [&](int64_t panel_vectors) {
    const int64_t whole_tiles = product.rows / tile.rows;
    return real(whole_tiles) * tile_cycles(product, {tile.rows, panel_vectors, tile.terms}) +
           tile_cycles(product, {product.rows % tile.rows, panel_vectors, tile.terms});
  };
  const int64_t whole_panels = vectors / tile.vectors;
  return real(whole_panels) * panel_cycles(tile.vectors) + panel_cycles(vectors % tile.vectors);
}

RegisterTile best_tile(const Product& product, const Target& target) {
  return std::ranges::min(register_tiles(product, target), {},
                          [&](RegisterTile tile) { return product_cycles(product, tile, target); });
}

double stream_cycles(double floats, double resident_floats, const Target& target) {
  const double bytes = resident_floats * sizeof(float);
  if (bytes <= real(target.l1_bytes)) return 0;
  // The share of the reads that miss the second level rises from half its size to one and a half times it.
  const double misses = std::clamp(bytes / real(target.l2_bytes) - 0.5, 0.0, 1.0);
  return floats * ((1 - misses) / l2_rate(target) + misses / l3_rate);
}

double cold_cycles(double floats, int64_t model_weights) {
  return floats / (model_weights <= most_weights_in_l3 ? l3_rate : memory_rate);
}

double exchange_cycles(double floats) {
  return floats / other_core_rate;
}

double overlapped(double first, double second) {
  const double longer = std::max(first, second);
  const double shorter = std::min(first, second);
  return longer == 0 ? 0 : longer + 0.2 * shorter * shorter / longer;
}

double copy_cycles(const Shape& shape, const Target& target) {
  return real(element_count(shape) / shape[1] * ceil_div(shape[1], target.lanes)) * copy_cycles_per_vector;
}

double rearrange_cycles(const Shape& shape, const Target& target) {
  return target.lanes == 1 ? 0 : real(element_count(shape)) * rearrange_cycles_per_element;
}

}  // namespace convc
