// Packs filters and reads them. They lie by panel, by term of the sum, and by filter in the panel.
#pragma once

#include <span>

#include "lower/kernel.h"
#include "lower/nest.h"
#include "lower/view.h"
#include "schedule/algorithm.h"

namespace convc::lower {

// The weights in each term of a panel that holds this many filters: it is padded with zeros to whole vectors.
int64_t panel_width(const Packing& packing, int64_t filters);
// The same over all the panels of a group.
int64_t padded_filters(const Packing& packing, int64_t filters);

// The filters of one panel.
struct PanelSpan {
  int64_t first = 0;
  int64_t count = 1;
  int64_t width = 1;  // with the padding
};
// In the order in which they lie: by group, and then by filter.
std::vector<PanelSpan> panel_spans(const Packing& packing, int64_t all_filters, int64_t filters_in_group);

// The panels under one register tile. There are several only if they were packed for a narrower tile.
struct Panels {
  loop::BufferId buffer = 0;
  Packing packing;
  Index start;  // of the first panel
  int64_t filters = 1;
  int64_t depth = 1;  // the terms in a panel
  int together = 1;   // the terms of a filter that lie side by side, for a dot product or a pair

  // The weights of one term, or of one such run of terms, for the tile's filters from `first` on.
  Val load(Builder& b, const Index& term, int64_t first, int lanes) const;
};

// A convolution's filters, added to the kernel's constants one group after another.
class PackedFilters {
 public:
  // `order` has the position in a filter of each term, in the order of the sum.
  PackedFilters(Kernel& kernel, const Tensor& weights, int64_t groups, std::span<const int64_t> order,
                const Packing& packing, int together);

  loop::BufferId buffer() const { return buffer_; }
  Index start(const Index& group, const Index& filter) const { return group * group_size_ + filter * depth_; }
  Panels panels(const Index& group, const Span& filters) const {
    return {buffer_, packing_, start(group, filters.start), filters.count, depth_, together_};
  }

 private:
  template <class Element>
  void pack(const Tensor& weights, std::span<const int64_t> order, Tensor& packed) const;

  Packing packing_;
  int together_;
  int64_t depth_;    // padded with zeros to whole runs of terms
  int64_t filters_;  // in one group
  int64_t group_size_;
  loop::BufferId buffer_ = 0;
};

}  // namespace convc::lower
