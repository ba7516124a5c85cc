// Measures how far float32 rounding can move each element of a graph's outputs. The graph is evaluated twice,
// node by node: by its definition, and with a random error added wherever an implementation rounds.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "graph/graph.h"

namespace convc::reference {

// Kernels may flush a smaller float32 result to zero. It is twice the smallest normal number.
constexpr double underflow_threshold = 0x1p-125;

// Whose rounding errors to simulate. ONNX Runtime and PyTorch have two that convc lacks: a sigmoid may have
// only a small absolute error, which loses results below about 1e-7, and Resize has float32 coordinates.
enum class Engine : uint8_t { Convc, Any };

// Winograd convolution errs in proportion to the values in a whole tile. Where a window is weak beside the
// rest of its tile, the error can approach its bound of 1e-4 of the window's sum of |w| * |x|.
enum class WinogradError : uint8_t { Typical, WorstCase };

struct ErrorModel {
  Engine engine = Engine::Convc;
  WinogradError winograd = WinogradError::Typical;
};

struct Perturbation {
  ErrorModel error_model;
  uint64_t seed = 0;  // the same seed gives the same deviations
  // Leaves out the errors before the last layers of weights. Theirs then have a random sign but a fixed
  // size, so that no element's deviation is small by chance. Such a run takes half the time.
  bool is_last_layers_only = false;
};

// Receives one sample of each element's error, which is always finite.
using DeviationObserver = std::function<void(size_t output_index, std::span<const double> deviations)>;

// An output that rounding cannot change may be skipped.
void sample_deviations(const Graph& graph, std::span<const Tensor> inputs, const Perturbation& perturbation,
                       const DeviationObserver& observe);

// The deviations when each float32 node's result is rounded to nearest. Random errors miss what that does to
// many elements at once: adding -1e9 makes small scores all equal.
void measure_rounding_deviations(const Graph& graph, std::span<const Tensor> inputs,
                                 const DeviationObserver& observe);

}  // namespace convc::reference
