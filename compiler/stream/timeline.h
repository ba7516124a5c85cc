// Follows time through a network, and finds which frames each node needs from before the block in hand.
//
// A value has two numberings. Its frames in the whole-signal result count from 0. Its stream counts from the
// first frame that the first block computes, and stream frame s holds whole frame s - delay. Looking ahead
// adds to the delay. Padding at the start subtracts from it, and may make it negative: the frames that then
// come before the stream's first are what the history starts as.
#pragma once

#include <optional>
#include <vector>

#include "graph/graph.h"
#include "stream/time_axis.h"

namespace convc::stream {

// A value has `frames` for every `per` frames of the input, in lowest terms.
struct Rate {
  int64_t frames = 1;
  int64_t per = 1;

  int64_t of(int64_t input_frames) const { return input_frames / per * frames; }
  bool operator==(const Rate&) const = default;
};

struct Timing {
  TimeAxis time;
  Rate rate;
  int64_t delay = 0;
  // The whole frames that the stream has too. Those outside depend on padding that it cannot put in.
  int64_t first_exact = 0;
  int64_t end_exact = 0;
  bool repeats_first = false;  // the frames before the stream's first are copies of it
};

// What a node takes of one operand: the block's frames and `extra` more, starting `history` frames early.
struct Read {
  int64_t history = 0;
  int64_t extra = 0;
};

struct Timeline {
  struct Output {
    Read read;
    Timing timing;
  };

  Graph graph;                                 // with no transposed convolution, and no padding in a window
  std::vector<std::optional<Timing>> timings;  // by value; nothing for one that has no time axis
  std::vector<std::vector<Read>> reads;        // by node, and then by operand
  std::vector<Output> outputs;                 // those of one rate have one delay, which is not negative
  int64_t stride = 1;                          // the fewest input frames that give every value whole frames
};

// Throws an Error that names the layer, if one cannot stream in steps of this many frames.
Timeline trace_time(Graph graph, int64_t frames, std::optional<int> axis);

// Whether the node pairs the positions of all its operands along this axis of its result.
bool pairs_operands(const Graph& graph, const Node& node, int axis);

}  // namespace convc::stream
