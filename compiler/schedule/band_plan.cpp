#include "schedule/band_plan.h"

#include <algorithm>
#include <optional>

#include "support/arithmetic.h"

namespace convc {
namespace {

// Each band is code of its own to schedule and to call.
constexpr int64_t most_bands = 128;
// Fast convolution divides this many rows into whole patches.
constexpr int64_t patch_rows = 12;

class Planner {
 public:
  Planner(const Graph& graph, int64_t cache_bytes)
      : graph_(graph), cache_bytes_(cache_bytes), last_reader_(graph.values.size()) {
    for (size_t position = 0; position < graph.nodes.size(); ++position) {
      for (const ValueId input : graph.nodes[position].inputs) last_reader_[input] = position;
    }
    for (const GraphPort& output : graph.outputs) last_reader_[output.value] = graph.nodes.size();
  }

  std::vector<BandedChain> run() const {
    std::vector<BandedChain> chains;
    for (size_t first = 0; first < graph_.nodes.size(); ++first) {
      const std::optional<size_t> last = end_of_chain(first);
      if (!last) continue;
      const BandedChain chain{copies_input(first) ? first - 1 : first, *last, band_rows(first, *last)};
      if (chain.rows * 2 <= height_at(*last)) chains.push_back(chain);
      first = *last;
    }
    return chains;
  }

 private:
  int64_t bytes_at(size_t position) const {
    const bool next_is_epilogue = is<Elementwise>(position + 1) && is<Conv>(position);
    const Value& value = graph_.values[graph_.nodes[position].output];
    const DType type = next_is_epilogue ? graph_.values[graph_.nodes[position + 1].output].type : value.type;
    return element_count(value.shape) * traits(stored_as(type)).bytes;
  }
  int64_t height_at(size_t position) const { return graph_.shape(graph_.nodes[position].output)[row_axis]; }

  template <class Kind>
  bool is(size_t position) const {
    return position < graph_.nodes.size() && std::holds_alternative<Kind>(graph_.nodes[position].op);
  }

  // Whether the node reads a padded copy of the caller's tensor, which is best made in bands too.
  bool copies_input(size_t position) const {
    if (position == 0 || !is<Pad>(position - 1)) return false;
    const Node& pad = graph_.nodes[position - 1];
    return works_by_rows(graph_, pad) && last_reader_[pad.output] == position &&
           std::ranges::count(graph_.inputs, pad.inputs[0], &GraphPort::value) > 0;
  }

  // A chain runs from a window with a large result until the tensors are small again. It does not end before
  // elementwise work, which would lose its place in the kernel before it.
  std::optional<size_t> end_of_chain(size_t first) const {
    constexpr size_t most_nodes = 64;
    if (!is<Conv>(first) || bytes_at(first) <= cache_bytes_ * 2) return std::nullopt;
    std::optional<size_t> last;
    size_t read_until = first;
    int windows = 0;
    for (size_t position = first; position < std::min(graph_.nodes.size(), first + most_nodes); ++position) {
      const Node& node = graph_.nodes[position];
      if (!works_by_rows(graph_, node)) break;
      windows += static_cast<int>(is<Conv>(position) || is<Pool>(position));
      const bool is_only_result = read_until <= position;
      read_until = std::max(read_until, last_reader_[node.output]);
      if (!is_only_result || windows < 2 || is<Pad>(position) || is<Elementwise>(position + 1)) continue;
      last = position;
      if (bytes_at(position) <= cache_bytes_) break;
    }
    return last;
  }

  // As many rows as let a layer's input and output stay in the cache, and fast convolution keep its patches.
  int64_t band_rows(size_t first, size_t last) const {
    const int64_t height = height_at(last);
    int64_t largest = 0;
    int64_t multiple = 1;
    for (size_t position = first; position <= last; ++position) {
      largest = std::max(largest, bytes_at(position));
      const auto* conv = std::get_if<Conv>(&graph_.nodes[position].op);
      if (conv == nullptr || conv->window[0].kernel == 1 || conv->window[0].stride > 1) continue;
      const bool is_depthwise = conv->groups > 1 && graph_.shape(graph_.nodes[position].inputs[1])[1] == 1;
      if (is_depthwise) continue;
      multiple = std::max(multiple, ceil_div(patch_rows * height, height_at(position)));
    }
    const int64_t fitting = cache_bytes_ / 2 * height / largest;

    return round_up(std::max({fitting, ceil_div(height, most_bands), int64_t{1}}), multiple);
  }

  const Graph& graph_;
  int64_t cache_bytes_;
  std::vector<size_t> last_reader_;  // of each value; past the nodes for an output
};

}  // namespace

std::vector<BandedChain> plan_bands(const Graph& graph, const ScheduleOptions& options) {
  if (options.optimize_size) return {};
  // Bands that fit a smaller second level gain less than their edges cost, so there they fill the core's
  // share of the last.
  constexpr int64_t large_l2_bytes = int64_t{1} << 20;
  const int64_t l2_bytes = options.target.l2_bytes;
  return Planner(graph, (l2_bytes >= large_l2_bytes ? l2_bytes : l2_bytes * 4) * options.threads).run();
}

}  // namespace convc
