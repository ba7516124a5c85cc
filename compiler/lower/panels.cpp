#include "lower/panels.h"

#include <algorithm>

#include "lower/microkernel.h"
#include "support/arithmetic.h"

namespace convc::lower {

int64_t panel_width(const Packing& packing, int64_t filters) {
  return round_up(filters, tile_lanes(filters, packing.lanes));
}

int64_t padded_filters(const Packing& packing, int64_t filters) {
  const int64_t before_last = (filters - 1) / packing.panel * packing.panel;
  return before_last + panel_width(packing, filters - before_last);
}

std::vector<PanelSpan> panel_spans(const Packing& packing, int64_t all_filters, int64_t filters_in_group) {
  std::vector<PanelSpan> spans;
  for (int64_t first = 0; first < all_filters; first += spans.back().count) {
    const int64_t count = std::min(packing.panel, filters_in_group - first % filters_in_group);
    spans.push_back({first, count, panel_width(packing, count)});
  }
  return spans;
}

Val Panels::load(Builder& b, const Index& term, int64_t first, int lanes) const {
  if (first >= filters) return b.constant(0, {b.function().buffers[buffer].element, lanes * together});
  const int64_t within = first % packing.panel;
  const int64_t before = first - within;
  const int64_t width = panel_width(packing, std::min(packing.panel, filters - before));
  if (within + lanes <= width) {
    return b.load(buffer, start + before * depth + (term * width + within) * together, lanes * together);
  }

  const int half = lanes / 2;
  const std::vector<Val> halves = {load(b, term, first, half), load(b, term, first + half, half)};
  return b.join(halves);
}

PackedFilters::PackedFilters(Kernel& kernel, const Tensor& weights, int64_t groups,
                             std::span<const int64_t> order, const Packing& packing, int together)
    : packing_(packing),
      together_(together),
      depth_(round_up(std::ssize(order), together)),
      filters_(weights.shape()[0] / groups),
      group_size_(padded_filters(packing, filters_) * depth_) {
  std::vector<int64_t> recipe{groups, packing.panel, packing.lanes, together};
  recipe.insert(recipe.end(), order.begin(), order.end());
  const auto make = [&] {
    Tensor packed(weights.type(), {groups * group_size_});
    if (weights.type() == DType::Float32) {
      pack<float>(weights, order, packed);
    } else {
      pack<int8_t>(weights, order, packed);
    }
    return packed;
  };
  buffer_ = kernel.add_weights({&weights, recipe, make});
}

template <class Element>
void PackedFilters::pack(const Tensor& weights, std::span<const int64_t> order, Tensor& packed) const {
  const auto* source = reinterpret_cast<const Element*>(weights.bytes().data());
  auto* panel = reinterpret_cast<Element*>(packed.bytes().data());
  const int64_t terms = std::ssize(order);
  for (const auto [first, count, width] : panel_spans(packing_, weights.shape()[0], filters_)) {
    for (int64_t term = 0; term < terms; ++term) {
      Element* place = panel + term / together_ * together_ * width + term % together_;
      for (int64_t filter = 0; filter < count; ++filter)
        place[filter * together_] = source[(first + filter) * terms + order[term]];
    }
    panel += width * depth_;
  }
}

}  // namespace convc::lower
