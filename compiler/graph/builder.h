// Adds nodes to a graph, one checked step at a time.
#pragma once

#include <memory>
#include <vector>

#include "graph/folding.h"
#include "graph/graph.h"
#include "support/limits.h"

namespace convc {

class GraphBuilder {
 public:
  explicit GraphBuilder(Graph& graph, int64_t most_nodes = limits::nodes)
      : graph_(graph), most_nodes_(most_nodes) {}

  // The nodes added from now on belong to this layer, and errors point at it.
  void set_layer(std::shared_ptr<const Layer> layer) { layer_ = std::move(layer); }
  const Location& where() const;

  ValueId input(Port port);
  void output(std::string name, ValueId value);
  ValueId constant(Tensor tensor);
  ValueId constant(std::shared_ptr<const Tensor> tensor);
  // A float32 constant whose tensor is empty, for a graph that is built only to find its faults. What folds
  // from it is hollow too.
  ValueId hollow_constant(Shape shape);

  // Between these two calls a constant is computed only when `constant_of` asks for it, so that a model which
  // breaks a limit is refused before the work is done. The caller must ask for all that the graph reads.
  void postpone_folding() { folder_.postpone(); }
  void resume_folding() { folder_.resume(graph_); }

  // Infers the result's shape and type, or throws an Error that gives the numbers that do not fit. An op
  // whose inputs are all constant gives a constant, since later shapes may depend on it. An index map that
  // changes nothing returns its input, and a result with no elements is a constant.
  ValueId add(Op op, std::vector<ValueId> inputs);

  // Broadcasts as NumPy does, aligning the inputs at their last axes.
  ValueId elementwise(const Expr& expr, std::vector<ValueId> inputs, DType type);
  // Evaluates `formula` in Float64 if an input has that type, and otherwise in Float32.
  ValueId elementwise(const Expr& formula, std::vector<ValueId> inputs);
  // As Function::Cast. A value cast to a type narrower than 32 bits must be in that type's range.
  ValueId cast(ValueId x, DType type);
  ValueId reshape(ValueId x, Shape shape);
  ValueId transpose(ValueId x, Axes order);
  ValueId slice(ValueId x, int axis, Slice::Range range);
  ValueId concat(std::vector<ValueId> parts, int axis);  // leaves out empty parts

  // These return copies, because adding a value moves the others.
  Shape shape(ValueId id) const { return graph_.shape(id); }
  DType type(ValueId id) const { return graph_.values[id].type; }

  bool is_constant(ValueId id) const { return graph_.constant(id) != nullptr; }
  const Tensor* constant_of(ValueId id) const;  // null if the value is known only at run time
  const Graph& graph() const { return graph_; }

 private:
  ValueId add_value(Value value);

  Graph& graph_;
  int64_t most_nodes_;
  std::shared_ptr<const Layer> layer_;
  mutable Folder folder_;  // asking for a constant may compute it
};

}  // namespace convc
