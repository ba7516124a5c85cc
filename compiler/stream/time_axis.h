// Which axis of a tensor is time. A frame is one position along it.
#pragma once

#include <optional>
#include <vector>

#include "graph/graph.h"

namespace convc::stream {

struct TimeAxis {
  int axis = 0;
  int64_t signals = 1;  // a reshape may lay several end to end along the axis
  bool operator==(const TimeAxis&) const = default;
};

// The elements between one frame and the next, in row-major order.
int64_t frame_distance(const Shape& shape, int axis);

// Where time is after a reshape, which may also cut the frames finer or gather them into coarser ones.
// Nothing if it no longer lies along one axis.
std::optional<TimeAxis> reshaped(TimeAxis time, const Shape& from, const Shape& to);

// Whether a convolution or a pool shows which axes of the input are spatial.
bool has_spatial_axis(const Graph& graph);

// For each input, its time axis, or nothing if it is not part of the signal. Unless an axis is `chosen`, time
// is the one that the network's first window takes as its first spatial axis.
std::vector<std::optional<int>> find_time_axes(const Graph& graph, std::optional<int> chosen);

}  // namespace convc::stream
