// Walks the graph, and carries values between tensors and the arrays that the ops work on.
#include "graph/reference/reference.h"

#include <algorithm>
#include <concepts>
#include <utility>

#include "graph/reference/arithmetic.h"
#include "graph/reference/moves.h"
#include "graph/reference/scalar.h"
#include "graph/uses.h"

namespace convc::reference {
namespace {

template <class Kind>
concept OnlyMoves = requires(const Kind& op, const Move& move) { move_elements(op, move); };

AnyArray make_array(DType type, const Shape& shape) {
  return is_wide_integer(type) ? AnyArray(ArrayOf<int64_t>(shape)) : AnyArray(Array(shape));
}

AnyArray to_array(const Tensor& tensor) {
  if (is_wide_integer(tensor.type())) {
    ArrayOf<int64_t> array;
    array.shape = tensor.shape();
    array.values = tensor.integers();
    return array;
  }
  Array array(tensor.shape());
  if (tensor.type() == DType::Float32) {
    std::ranges::copy(tensor.floats(), array.values.begin());
  } else {
    for (int64_t i = 0; i < std::ssize(array.values); ++i) array.values[i] = tensor.at(i);
  }
  return array;
}

Tensor to_tensor(const AnyArray& any_array, DType type) {
  if (type == DType::Int64) {
    const auto& array = std::get<ArrayOf<int64_t>>(any_array);
    return Tensor::of_integers(array.shape, array.values);
  }
  const auto copy_array = [&](const auto& array) {
    Tensor tensor(type, array.shape);
    for (int64_t i = 0; i < std::ssize(array.values); ++i)
      tensor.set(i, static_cast<double>(array.values[i]));
    return tensor;
  };
  return std::visit(copy_array, any_array);
}

template <class Real>
ArrayOf<Real> convert_array(const AnyArray& any_array) {
  const auto convert = []<class From>(const ArrayOf<From>& array) {
    ArrayOf<Real> result(array.shape);
    if constexpr (std::same_as<From, double> && std::same_as<Real, int64_t>) {
      std::ranges::transform(array.values, result.values.begin(), truncate_to_integer);
    } else {
      std::ranges::transform(array.values, result.values.begin(),
                             [](From x) { return static_cast<Real>(x); });
    }
    return result;
  };
  return std::visit(convert, any_array);
}

// How many of the first inputs hold elements to move: all but a Gather's indices.
size_t data_inputs(const Op& op, size_t inputs) {
  return std::holds_alternative<Gather>(op) ? 1 : inputs;
}

template <class Real, OnlyMoves Kind>
ArrayOf<Real> compute(const Kind& op, InputsOf<Real> inputs, const Shape& shape) {
  ArrayOf<Real> result(shape);
  Move move{.element_bytes = sizeof(Real), .result = std::as_writable_bytes(std::span(result.values))};
  if constexpr (std::same_as<Kind, Pad>) std::ranges::fill(result.values, static_cast<Real>(op.fill.value));
  if constexpr (std::same_as<Kind, Gather>) move.indices = convert_array<int64_t>(*inputs[1]).values;
  for (const ArrayOf<Real>* input : inputs)
    move.inputs.push_back({input->shape, std::as_bytes(std::span(input->values))});
  move_elements(op, move);
  return result;
}

template <OnlyMoves Kind>
Tensor move_tensors(const Kind& op, std::span<const Tensor* const> inputs, const Value& value) {
  Tensor result(value.type, value.shape);
  Move move{.element_bytes = static_cast<size_t>(traits(value.type).bytes), .result = result.bytes()};
  if constexpr (std::same_as<Kind, Pad>) {
    for (int64_t i = 0, size = result.size(); i < size; ++i) result.set(i, op.fill.value);
  }
  if constexpr (std::same_as<Kind, Gather>) move.indices = inputs[1]->integers();
  for (const Tensor* input : inputs) move.inputs.push_back({input->shape(), input->bytes()});
  move_elements(op, move);
  return result;
}

template <class Kind>
concept ComputesIntegers =
    requires(const Kind& op, InputsOf<int64_t> inputs) { compute(op, inputs, Shape{}); };

using Operands = std::span<const AnyArray* const>;

// Copies only the operands that are not already arrays of Real.
template <class Real, class Kind>
AnyArray compute_as(const Kind& op, Operands operands, const Shape& shape) {
  std::vector<ArrayOf<Real>> converted(operands.size());
  std::vector<const ArrayOf<Real>*> inputs;
  for (size_t i = 0; i < operands.size(); ++i) {
    const auto* input = std::get_if<ArrayOf<Real>>(operands[i]);
    if (input == nullptr) converted[i] = convert_array<Real>(*operands[i]);
    inputs.push_back(input != nullptr ? input : &converted[i]);
  }
  return compute(op, InputsOf<Real>(inputs), shape);
}

template <class Kind>
AnyArray compute_integers(const Kind& op, Operands operands, const Shape& shape) {
  if constexpr (ComputesIntegers<Kind>) {
    const auto holds_integers = [](const AnyArray* array) {
      return std::holds_alternative<ArrayOf<int64_t>>(*array);
    };
    if (std::ranges::any_of(operands, holds_integers)) return compute_as<int64_t>(op, operands, shape);
  }
  // An arg max of floats and a convolution of bytes are exact in float64.
  return convert_array<int64_t>(compute_as<double>(op, operands, shape));
}

template <class Kind>
AnyArray compute_op(const Kind& op, Operands operands, const Value& result) {
  if (!is_wide_integer(result.type)) return compute_as<double>(op, operands, result.shape);

  AnyArray array = compute_integers(op, operands, result.shape);
  if constexpr (std::same_as<Kind, Reduce>) {
    // The extreme of no elements saturates to the result's type.
    if (op.kind == Reduce::Kind::Max || op.kind == Reduce::Kind::Min) return array;
  }
  for (int64_t& value : std::get<ArrayOf<int64_t>>(array).values) value = wrap_integer(value, result.type);
  return array;
}

AnyArray compute_op(const Elementwise& op, Operands operands, const Value& result) {
  AnyArray array = make_array(result.type, result.shape);
  compute_elementwise(op.expr, operands, array);
  return array;
}

// Integers are observed through a copy, and only those that the observer changes are written back.
void call_observer(const Observer& observe, const Node& node, AnyArray& result) {
  if (auto* floats = std::get_if<Array>(&result)) {
    observe(node, floats->values);
    return;
  }
  std::vector<double> observed = convert_array<double>(result).values;
  observe(node, observed);
  std::vector<int64_t>& integers = std::get<ArrayOf<int64_t>>(result).values;
  for (size_t i = 0; i < integers.size(); ++i) {
    if (observed[i] != static_cast<double>(integers[i])) integers[i] = truncate_to_integer(observed[i]);
  }
}

// Holds each value from its node to its last use.
class Interpreter {
 public:
  Interpreter(const Graph& graph, std::span<const Tensor> inputs)
      : graph_(graph), arrays_(graph.values.size()), uses_left_(count_uses(graph)) {
    ensure(inputs.size() == graph.inputs.size(), "there is a tensor for each input");
    for (size_t i = 0; i < inputs.size(); ++i) {
      const auto& [port, value] = graph.inputs[i];
      ensure(inputs[i].type() == port.type && inputs[i].shape() == port.shape, "each tensor fits its input");
      arrays_[value] = to_array(inputs[i]);
    }
  }

  std::vector<Tensor> run(const Observer& observe) && {
    for (const Node& node : graph_.nodes) {
      arrays_[node.output] = compute_node(node);
      for (const ValueId input : node.inputs) release_value(input);
      if (observe) call_observer(observe, node, arrays_[node.output]);
    }
    std::vector<Tensor> outputs;
    outputs.reserve(graph_.outputs.size());
    for (const auto& [port, value] : graph_.outputs) {
      const Tensor* constant = graph_.constant(value);
      outputs.push_back(constant != nullptr ? *constant : to_tensor(arrays_[value], port.type));
      release_value(value);
    }
    return outputs;
  }

 private:
  void release_value(ValueId value) {
    if (--uses_left_[value] == 0) arrays_[value] = {};
  }

  // An input that no later node reads, and whose array can hold the node's result.
  AnyArray* find_reusable_input(const Node& node) {
    const Value& result = graph_.values[node.output];
    for (const ValueId input : node.inputs) {
      const Value& value = graph_.values[input];
      const bool fits = element_count(value.shape) == element_count(result.shape) &&
                        is_wide_integer(value.type) == is_wide_integer(result.type);
      if (fits && uses_left_[input] == std::ranges::count(node.inputs, input)) return &arrays_[input];
    }
    return nullptr;
  }

  AnyArray compute_node(const Node& node) {
    std::vector<const AnyArray*> operands;
    for (const ValueId input : node.inputs) {
      if (const Tensor* constant = graph_.constant(input)) arrays_[input] = to_array(*constant);
      operands.push_back(&arrays_[input]);
    }
    const Value& result = graph_.values[node.output];
    if (AnyArray* reused = find_reusable_input(node)) {
      if (const auto* elementwise = std::get_if<Elementwise>(&node.op)) {
        compute_elementwise(elementwise->expr, operands, *reused);
        return std::move(*reused);
      }
      if (std::holds_alternative<Reshape>(node.op)) {
        std::visit([&](auto& array) { array.shape = result.shape; }, *reused);
        return std::move(*reused);
      }
    }
    return std::visit([&](const auto& op) { return compute_op(op, operands, result); }, node.op);
  }

  const Graph& graph_;
  std::vector<AnyArray> arrays_;  // by ValueId
  std::vector<int> uses_left_;
};

}  // namespace

Array load_array(const Tensor& tensor) {
  return convert_array<double>(to_array(tensor));
}

Array compute_in_doubles(const Op& op, Inputs inputs, const Shape& shape) {
  return std::visit(
      [&]<class Kind>(const Kind& kind) -> Array {
        if constexpr (std::same_as<Kind, Elementwise>) {
          throw InternalError("compute_in_doubles: an elementwise op has typed steps");
        } else {
          return compute(kind, inputs, shape);
        }
      },
      op);
}

std::vector<Tensor> run(const Graph& graph, std::span<const Tensor> inputs, const Observer& observe) {
  return Interpreter(graph, inputs).run(observe);
}

Tensor evaluate(const Op& op, std::span<const Tensor* const> inputs, const Value& result) {
  if (element_count(result.shape) == 0) return {result.type, result.shape};
  const bool keeps_type =
      std::ranges::all_of(inputs.first(data_inputs(op, inputs.size())),
                          [&](const Tensor* input) { return input->type() == result.type; });
  return std::visit(
      [&]<class Kind>(const Kind& kind) {
        if constexpr (OnlyMoves<Kind>) {
          if (keeps_type) return move_tensors(kind, inputs, result);
        }
        std::vector<AnyArray> arrays(inputs.size());
        std::vector<const AnyArray*> operands(inputs.size());
        for (size_t i = 0; i < inputs.size(); ++i) {
          arrays[i] = to_array(*inputs[i]);
          operands[i] = &arrays[i];
        }
        return to_tensor(compute_op(kind, operands, result), result.type);
      },
      op);
}

}  // namespace convc::reference
