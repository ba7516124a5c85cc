// A network with every shape resolved: tensors, and the nodes that compute them.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "graph/op.h"
#include "graph/tensor.h"
#include "support/error.h"
#include "support/port.h"

namespace convc {

using ValueId = int;  // a position in Graph::values

struct Value {
  DType type = DType::Float32;
  Shape shape;  // only a constant may have no elements
  std::shared_ptr<const Tensor> constant;
};

// The spec layer or ONNX node that a graph node came from. One layer may become several nodes.
struct Layer {
  std::string name;
  std::string kind;  // in the user's words: "max_pool", "Softmax"
  Location where;
};

struct Node {
  Op op;
  std::vector<ValueId> inputs;
  ValueId output = 0;
  std::shared_ptr<const Layer> layer;
};

struct GraphPort {
  Port port;
  ValueId value = 0;
};

struct Graph {
  std::string name;
  std::vector<Value> values;
  std::vector<Node> nodes;  // each after those that it reads
  std::vector<GraphPort> inputs;
  std::vector<GraphPort> outputs;  // any values: an input, a constant, or one value twice

  const Shape& shape(ValueId id) const { return values[id].shape; }
  const Tensor* constant(ValueId id) const { return values[id].constant.get(); }
};

// Throws an InternalError that blames `stage` unless the order, the shapes and the types are all consistent.
void verify(const Graph& graph, std::string_view stage);

// One line for each node.
std::string to_string(const Graph& graph);

// The multiply-adds that the node's definition takes.
int64_t multiply_adds(const Graph& graph, const Node& node);

}  // namespace convc
