// Gathers what `convc inspect` shows of a network: its layers, what they make of one input, and its
// workspace.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lower/compile.h"
#include "tools/pictures.h"
#include "tools/summary.h"

namespace convc {

struct TensorView {
  Shape shape;
  Picture picture;
  // Of the whole tensor, where the picture may show only a part. The first three are of the finite elements.
  double least = 0;
  double mean = 0;
  double greatest = 0;
  int64_t zeros = 0;
  int64_t not_finite = 0;
};

struct LayerView {
  LayerSummary summary;
  std::string window;           // "3x3, stride 2x2"
  std::string receptive_field;  // empty where there is none to give
  std::vector<std::string> algorithms;
  std::optional<TensorView> filters;
  std::optional<TensorView> maps;  // in a very deep network, only some layers have pictures
};

struct PortView {
  Port port;
  std::optional<TensorView> tensor;
  std::vector<std::pair<std::string, float>> top_classes;
};

// A stretch of the workspace over the steps that use it.
struct WorkspaceBlock {
  std::string layer;  // that first writes it
  bool is_scratch = false;
  int64_t offset = 0;  // in bytes
  int64_t bytes = 0;
  int64_t first_step = 0;
  int64_t last_step = 0;
};

struct Inspection {
  std::string name;
  std::string target;
  int threads = 1;
  LayerTotals totals;
  int64_t weight_bytes = 0;
  int64_t workspace_bytes = 0;
  std::optional<int64_t> state_bytes;  // of a stream; its workspace is then what a step uses of that
  int64_t steps = 0;
  std::vector<PortView> inputs;
  std::vector<PortView> outputs;
  std::vector<LayerView> layers;
  std::vector<WorkspaceBlock> blocks;
};

// Draws each tensor as the reference computes it, so that no more of them are in memory than the reference
// itself needs. The pictures share a fixed number of pixels, which bounds the page.
class Inspector {
 public:
  // Compiles the network. The graph must outlive the inspector.
  Inspector(const Graph& graph, CompileOptions options);

  void observe(const Node& node, std::span<const double> result);

  Inspection finish(std::span<const Tensor> inputs, std::span<const Tensor> outputs,
                    const std::vector<std::string>& labels) &&;

 private:
  void choose_pictures();
  std::vector<PortView> view_ports(const std::vector<GraphPort>& ports,
                                   std::span<const Tensor> tensors) const;

  const Graph& graph_;
  std::vector<bool> channels_last_;  // for each value
  Inspection inspection_;
  std::map<ValueId, size_t> pictured_layers_;  // by their results
  int64_t picture_pixels_ = 0;
};

}  // namespace convc
