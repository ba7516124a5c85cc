// Emits Winograd's guard, which schedule/winograd_guard.h describes.
#pragma once

#include <functional>
#include <vector>

#include "lower/kernel.h"
#include "lower/nest.h"
#include "lower/scatter.h"

namespace convc::lower {

class TileGuard {
 public:
  // Loads some channels of the pixel at a position in the tile.
  using TileReader = std::function<Val(const Position& pixel, const Span& channels)>;

  // `scratch_start` is the offset of FastConvScratch::guard.
  TileGuard(Kernel& kernel, const FastConv& fast, Index scratch_start);

  // Stores the norms of one group's input, for the tile with this index in its block.
  void measure_tile(const Index& tile, const Index& group, const TileReader& read);

  // Tests all the block's tiles once they are measured, several in each vector.
  void check_block();

  // A scalar that is nonzero if check_block found that the tile must be computed directly.
  Val load_rejection(const Index& tile) const;

 private:
  // The guard's `width` accumulators, in as many vectors as the target needs for them.
  using Accumulators = std::vector<Val>;
  using LineBody = std::function<void(const Position& line_start)>;

  void for_each_line(const LineBody& body);
  void for_each_channel_vector(const Index& part, const std::function<void(const Span&)>& body);
  void accumulate_lines(const Index& part, const Index& group, const TileReader& read);
  Index get_line_sum_offset(const Position& line_start, int64_t probe) const;
  Accumulators load_accumulators(const Index& offset) const;
  Accumulators sum_probe(const Box& box, int64_t probe_in_line);
  Val sum_magnitudes(const TileReader& read);
  Index get_quarters_offset(const Index& row, const Index& tile) const;
  void store_quarters(int64_t row, const Index& tile, const std::vector<Val>& parts);
  Square load_quarters(const Index& row, const Index& first_tile);
  Val compute_rejections(const Index& first_tile);

  Builder& b_;
  const WinogradGuard& guard_;
  int64_t channel_count_;  // of one group
  int lanes_;
  int64_t block_size_;  // in tiles
  int batch_size_;      // the tiles that check_block tests at once
  Shape tile_shape_;
  int line_axis_;      // the tile's longest axis, which is unrolled
  Shape line_counts_;  // the tile's shape, but 1 along that axis
  loop::BufferId channel_weights_;
  loop::BufferId scratch_;
  Index squares_offset_;
  Index line_sums_offset_;
  Index quarters_offset_;
  Index rejections_offset_;
};

}  // namespace convc::lower
