// Convolution as it is defined, in its two arrangements: vectors across the filters, or along the width.
#include <algorithm>

#include "lower/integer_terms.h"
#include "lower/kernel.h"
#include "lower/microkernel.h"
#include "lower/nest.h"
#include "lower/panels.h"
#include "schedule/space.h"
#include "support/arithmetic.h"

namespace convc::lower {
namespace {

// Results are numbered by these three axes, whatever the rank.
constexpr int line_axis = 0;
constexpr int column_axis = 1;
constexpr int channel_axis = 2;

// From [batch, channels, spatial...]. A row is the last spatial axis, or else holds all the pixels.
Layout as_rows(const Layout& layout, bool one_row) {
  Axes channels_last = all_axes(layout.rank());
  std::rotate(channels_last.begin() + 1, channels_last.begin() + 2, channels_last.end());
  const Layout pixels = layout.transposed(channels_last);
  const int last = layout.rank() - 2;
  Layout rows = pixels.merged(0, one_row ? last : last - 1);
  if (one_row) rows.axes.emplace(rows.axes.begin());
  return rows;
}

// A convolution as a matrix product: each result is a sum over the depth, which is its channels and taps.
struct Unfolded {
  Layout corners;                       // the input's first element for each pixel, by row, column and group
  Layout terms;                         // from there to each term, in the order in which the input lies
  std::vector<int64_t> weight_offsets;  // of the same terms in a filter
};

Unfolded unfold(const Conv& conv, const Layout& input, const Shape& weights, const Shape& output,
                bool one_row, bool is_reproducible) {
  const int64_t channels = weights[1];
  Layout corners = input.part(1, {0, conv.groups, channels});
  Layout terms{{input.part(1, {0, channels}).axes[1]}};
  for (int axis = 2; axis < input.rank(); ++axis) {
    const WindowAxis& window = conv.window[axis - 2];
    corners = corners.part(axis, {0, output[axis], window.stride});
    terms.axes.push_back(input.part(axis, {0, window.kernel, window.dilation}).axes[axis]);
  }
  Layout filter = Layout::row_major(terms.shape());
  if (is_reproducible) {  // by tap and then by channel, however the input lies
    std::ranges::rotate(terms.axes, terms.axes.begin() + 1);
    std::ranges::rotate(filter.axes, filter.axes.begin() + 1);
    return {as_rows(corners, one_row), terms, offsets_of(filter)};
  }
  simplify_together(std::vector{&terms, &filter});

  // The filter will be packed to match, so only the input limits how far the loops can merge.
  const Layout::Axis loops = terms.merged(0, terms.rank() - 1).axes.front();
  terms.axes.clear();
  for (const Layout::Digit& loop : loops) terms.axes.push_back({loop});
  return {as_rows(corners, one_row), terms, offsets_of(filter)};
}

// What the two arrangements share.
struct ConvKernel {
  ConvKernel(Kernel& kernel, const Conv& conv, const Tensor& weights, bool one_row, const Packing& packing,
             int together = 1)
      : b(kernel.b),
        lanes(kernel.target.lanes),
        input(kernel.inputs[0].buffer),
        unfolded(unfold(conv, kernel.inputs[0].layout, weights.shape(), kernel.epilogue.output.layout.shape(),
                        one_row, b.is_reproducible() && weights.type() == DType::Float32)),
        packed(kernel, weights, conv.groups, unfolded.weight_offsets, packing, together),
        epilogue(kernel.epilogue.viewed([&](const Layout& layout) { return as_rows(layout, one_row); })),
        rows(unfolded.corners.extent(line_axis)),
        columns(unfolded.corners.extent(column_axis)),
        filters(weights.shape()[0] / conv.groups),
        has_absent_taps(conv.has_absent_taps) {}

  Builder& b;
  int lanes;
  loop::BufferId input;
  Unfolded unfolded;
  PackedFilters packed;

  Epilogue epilogue;
  int64_t rows;
  int64_t columns;
  int64_t filters;  // in one group
  bool has_absent_taps;
  int64_t longest_chain = usual_longest_chain;
  int tile_terms = 1;        // the terms that a vector takes at once
  std::optional<View> bias;  // if the epilogue does not add it
  std::optional<IntegerTerms> integers;
};

void pixels_by_filters(const ConvKernel& k, const Index& group, const Index& row, const Span& pixels,
                       const Span& filters, const std::optional<Lookahead>& lookahead) {
  Builder& b = k.b;
  const Panels panels = k.packed.panels(group, filters);
  TileProduct product =
      product_across(pixels.count, filters.count, k.unfolded.terms.shape(), k.lanes, k.tile_terms);
  product.longest_chain = k.longest_chain;
  product.skips_absent_taps = k.has_absent_taps;
  product.scalar = [&](int64_t pixel, const Term& term) {
    const Index corner = offset_of(b, k.unfolded.corners, {row, pixels.start + pixel, group});
    return load_adjacent(b, k.input, corner + offset_of(b, k.unfolded.terms, term.position), k.tile_terms);
  };
  product.vector = [&](int64_t vector, const Term& term) {
    return panels.load(b, term.number, vector * product.lanes, product.lanes);
  };
  const Span channels{group * k.filters + filters.start, filters.count};
  if (k.bias) {
    product.bias = [&](int64_t vector) {
      return load(b, *k.bias, vectors_of(channels, {0, 0, 0}, channel_axis, k.lanes)[vector]);
    };
  }
  if (lookahead) product.lookaheads = {*lookahead};
  if (k.integers) k.integers->supply(product);

  const TileSums sums = multiply_tile(b, product);
  std::vector<Result> results;
  for (int64_t pixel = 0; pixel < pixels.count; ++pixel) {
    const auto vectors = vectors_of(channels, {row, pixels.start + pixel, 0}, channel_axis, k.lanes);
    for (size_t v = 0; v < vectors.size(); ++v) {
      const Val sum = sums[pixel][v];
      results.push_back({vectors[v], k.integers ? k.integers->correct_sums(sum, vectors[v]) : sum});
    }
  }
  k.epilogue.store(b, results);
}

void filters_by_pixels(const ConvKernel& k, const Index& group, const Index& row, const Span& pixels,
                       const Span& filters) {
  Builder& b = k.b;
  const Index panel = k.packed.start(group, filters.start);
  std::vector<Lanes> vectors = vectors_of(pixels, {row, 0, group}, column_axis, k.lanes);
  TileProduct product = product_across(filters.count, pixels.count, k.unfolded.terms.shape(), k.lanes);
  product.longest_chain = k.longest_chain;
  vectors.back() = whole_vector(vectors.back(), product.lanes, k.columns);

  product.scalar = [&](int64_t filter, const Term& term) {
    return b.load(k.packed.buffer(), panel + term.number * filters.count + filter, 1);
  };
  product.vector = [&](int64_t vector, const Term& term) {
    const Index distance = offset_of(b, k.unfolded.terms, term.position);
    std::vector<Index> offsets = lane_offsets(b, k.unfolded.corners, vectors[vector]);
    for (Index& offset : offsets) offset += distance;
    return load(b, k.input, offsets);
  };

  const TileSums sums = multiply_tile(b, product);
  std::vector<Result> results;
  for (int64_t filter = 0; filter < filters.count; ++filter) {
    for (size_t v = 0; v < vectors.size(); ++v) {
      vectors[v].first[channel_axis] = group * k.filters + filters.start + filter;
      results.push_back({vectors[v], sums[filter][v]});
    }
  }
  k.epilogue.store(b, results);
}

}  // namespace

void emit(Kernel& kernel, const DirectConv& direct) {
  // Past this many tiles, the first reading of the weights is too small a part of the time to matter.
  constexpr int64_t most_tiles_to_prefetch = 160;
  const int64_t panel = direct.tile.columns(kernel.target.lanes);
  const bool one_row = direct.tiles_cross_rows || direct.conv.window.empty();
  ConvKernel k(kernel, direct.conv, *direct.weights, one_row,
               direct.packing.value_or(direct.tile.packing(kernel.target.lanes)),
               direct.dot ? direct.dot->terms : direct.tile.terms);
  k.tile_terms = direct.tile.terms;
  k.longest_chain = direct.longest_chain;
  if (direct.dot) k.integers.emplace(kernel, *direct.dot, *direct.weights, k.unfolded.terms);
  if (!direct.dot && direct.tile.terms == 1 && !k.b.is_reproducible())
    k.bias = k.epilogue.take_bias(channel_axis);
  const int64_t depth = std::ssize(k.unfolded.weight_offsets);
  const int64_t tiles_in_row = ceil_div(k.columns, direct.tile.rows);
  // The tiles that one thread takes through each block.
  const int64_t tiles = ceil_div(k.rows * tiles_in_row, direct.threads_divide_filters ? 1 : k.b.shares());

  const std::vector<Tiling> tilings{{"group", direct.conv.groups},
                                    {"block", k.filters, direct.filter_block, direct.threads_divide_filters},
                                    {"row", k.rows},
                                    {"column", k.columns, direct.tile.rows}};
  for_each_result_tile(k.b, tilings, [&](const Spans& spans) {
    const Index& group = spans[0].start;
    const Span& block = spans[1];
    const Index tile = k.b.divide(spans[2].start * tiles_in_row + spans[3].number, tiles).remainder;
    for (int64_t pixel = 0; k.integers && pixel < spans[3].count; ++pixel) {
      k.integers->gather(pixel,
                         offset_of(k.b, k.unfolded.corners, {spans[2].start, spans[3].start + pixel, group}));
    }
    for_each_tile(k.b, {"panel", block.count, panel}, [&](const Span& filters) {
      // Each tile fetches its share of the next block. After the last come the next layer's weights.
      std::optional<Lookahead> lookahead;
      if (tiles > 1 && tiles <= most_tiles_to_prefetch && k.lanes > 1) {
        const int64_t share = ceil_div(panel * depth, tiles);
        const Index next = k.packed.start(group, block.start + block.count);
        lookahead = {k.packed.buffer(), next + (tile * ceil_div(block.count, panel) + filters.number) * share,
                     share};
      }
      pixels_by_filters(k, group, spans[2].start, spans[3], {block.start + filters.start, filters.count},
                        lookahead);
    });
  });
}

void emit(Kernel& kernel, const WideConv& wide) {
  ConvKernel k(kernel, wide.conv, *wide.weights, false, {wide.tile.rows, 1});
  k.longest_chain = wide.longest_chain;
  const std::vector<Tiling> tilings{
      {"group", wide.conv.groups}, {"row", k.rows}, {"column", k.columns, wide.tile.columns(k.lanes)}};
  for_each_result_tile(k.b, tilings, [&](const Spans& spans) {
    for_each_tile(k.b, {"panel", k.filters, wide.tile.rows}, [&](const Span& filters) {
      filters_by_pixels(k, spans[0].start, spans[1].start, spans[2], filters);
    });
  });
}

}  // namespace convc::lower
