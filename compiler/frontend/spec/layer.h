// What a kind of layer is, and what its function has to work with.
//
// To add a layer, write a function in one of the layers_*.cpp files, give it a row in that file's table, and
// list it in docs/spec.md. Inside a network every tensor is [batch, channels, spatial axes...].
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "frontend/spec/options.h"
#include "frontend/spec/weights.h"
#include "graph/builder.h"

namespace convc::spec {

// One of the tensors that a layer gives. Where there are several, `from: LAYER.PART` reads one.
struct Result {
  std::string part;
  ValueId value = 0;
};
using Results = std::vector<Result>;

// What all of a spec's layers share.
struct Environment {
  GraphBuilder& builder;
  Weights& weights;
  SpecFiles& files;
  Convention convention;
};

// One use of a layer. Whatever it checks, it reports as an Error at the layer.
struct LayerCall : Environment {
  const std::string& name;  // with the blocks around it: "layer1.0.conv1"
  const Options& options;
  const Results& inputs;

  const std::string& kind() const { return options.owner(); }
  bool keras() const { return convention == Convention::Keras; }

  // Of the only input.
  ValueId input() const;  // as float32
  ValueId input_as_is() const;
  Shape shape() const;  // which has elements
  int64_t channels() const;
  int spatial_axes() const;  // 1, 2 or 3

  std::vector<ValueId> input_values() const;
  void require_several_inputs(const std::string& more_help = {}) const;
  int input_rank() const;  // of the first input; at least 1
  int axis() const;        // the key `axis`, or else the channels'
  int read_axis(const Field& given) const;

  bool has_weight(const Role& role) const;
  ValueId weight(const WeightRequest& request) const;
  // There is one if the key is true, and none if it is false. Without the key: if `expected`, or the file has
  // it.
  std::optional<ValueId> optional_weight(const WeightRequest& request, bool expected = false) const;

  // A number, or a list with one for each channel, as a constant that broadcasts against the input.
  ValueId channel_constant(const Field& numbers) const;

  [[noreturn]] void fail(const std::string& message, std::string help) const;
};

struct LayerKind {
  using BuildOne = ValueId (*)(const LayerCall&);
  using BuildSeveral = Results (*)(const LayerCall&);

  std::string name;
  Words keys;  // `- dense: 10` gives the first
  std::variant<BuildOne, BuildSeveral> build;
  bool is_activation = false;  // may also follow `activation:`
};
using LayerKinds = std::vector<LayerKind>;

const LayerKinds& layer_kinds();
const LayerKind* find_layer_kind(std::string_view name);  // null if there is none

// The parts of the table.
LayerKinds linear_layers();
LayerKinds spatial_layers();
LayerKinds norm_layers();
LayerKinds shape_layers();
LayerKinds math_layers();
LayerKinds activation_layers();

}  // namespace convc::spec
