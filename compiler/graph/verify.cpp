// Checks that a graph is consistent.
#include <fmt/format.h>

#include "graph/graph.h"
#include "graph/infer.h"

namespace convc {
namespace {

class Verifier {
 public:
  explicit Verifier(const Graph& graph) : graph_(graph), defined_(graph.values.size()) {}

  void run() {
    for (ValueId id = 0; id < std::ssize(graph_.values); ++id) {
      if (const Tensor* tensor = graph_.constant(id)) define(id, tensor->type(), tensor->shape());
    }
    for (const auto& [port, value] : graph_.inputs) define(value, port.type, port.shape);
    for (const Node& node : graph_.nodes) check(node);
    for (const auto& [port, value] : graph_.outputs) {
      check_defined(value);
      check_type(value, port.type, port.shape);
    }
  }

 private:
  void check(const Node& node) {
    try {
      for (const ValueId input : node.inputs) check_defined(input);
      const Value result = infer(graph_, node.op, node.inputs, {});
      ensure(element_count(result.shape) > 0, "only a constant has no elements");
      define(node.output, result.type, result.shape);
    } catch (const std::exception& problem) {
      throw InternalError(fmt::format("%{} = {}: {}", node.output, op_name(node.op), problem.what()));
    }
  }

  bool is_defined(ValueId id) const {
    if (id < 0 || id >= std::ssize(defined_)) throw InternalError(fmt::format("there is no value %{}", id));
    return defined_[id];
  }

  void check_defined(ValueId id) const {
    if (!is_defined(id)) throw InternalError(fmt::format("%{} is read before it is computed", id));
  }

  void check_type(ValueId id, DType type, const Shape& shape) const {
    const Value& value = graph_.values[id];
    if (value.type == type && value.shape == shape) return;
    throw InternalError(fmt::format("%{} is {} {} but should be {} {}", id, traits(value.type).name,
                                    format_shape(value.shape), traits(type).name, format_shape(shape)));
  }

  void define(ValueId id, DType type, const Shape& shape) {
    if (is_defined(id)) throw InternalError(fmt::format("%{} is defined twice", id));
    check_type(id, type, shape);
    defined_[id] = true;
  }

  const Graph& graph_;
  std::vector<bool> defined_;
};

}  // namespace

void verify(const Graph& graph, std::string_view stage) {
  try {
    Verifier(graph).run();
  } catch (const InternalError& problem) {
    throw InternalError(fmt::format("the graph is broken after {}: {}", stage, problem.what()));
  }
}

}  // namespace convc
