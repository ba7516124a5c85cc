#include "passes/join.h"

#include <cmath>
#include <map>

namespace convc {
namespace {

// Whether the tensor is one element that a Constant step, which holds a double, represents exactly.
bool fits_constant_step(const Tensor& tensor) {
  return tensor.size() == 1 && (tensor.type() != DType::Int64 || std::abs(tensor.at(0)) < 0x1p53);
}

class Joiner {
 public:
  Joiner(Rewriter& r, const std::function<bool(ValueId)>& is_inner) : r_(r), is_inner_(is_inner) {}

  ValueId join(const Node& node) {
    const Expr expr = expression_of(node);
    // With only scalar constants left there is nothing to give the result its shape.
    if (inputs_.empty()) return r_.add(node.op, node.inputs);
    return r_.add(Elementwise{expr, std::get<Elementwise>(node.op).type}, inputs_);
  }

 private:
  Expr expression_of(const Node& node) {
    std::vector<Expr> operands;
    operands.reserve(node.inputs.size());
    for (const ValueId input : node.inputs) operands.push_back(expression_of(input));
    return std::get<Elementwise>(node.op).expr.substitute(operands);
  }

  Expr expression_of(ValueId value) {
    if (const auto known = expressions_.find(value); known != expressions_.end()) return known->second;
    const Tensor* constant = r_.constant_of(value);
    const DType type = get_arithmetic_type(r_.type(value));
    if (constant != nullptr && fits_constant_step(*constant)) return Expr(constant->at(0)).with_type(type);
    if (is_inner_(value)) {
      return expressions_.emplace(value, expression_of(*r_.maker(value))).first->second;
    }
    inputs_.push_back(value);
    return expressions_.emplace(value, Expr::input(static_cast<int>(inputs_.size()) - 1, type)).first->second;
  }

  Rewriter& r_;
  const std::function<bool(ValueId)>& is_inner_;
  std::vector<ValueId> inputs_;
  std::map<ValueId, Expr> expressions_;
};

}  // namespace

ValueId join_elementwise(Rewriter& r, const Node& node, const std::function<bool(ValueId)>& is_inner) {
  return Joiner(r, is_inner).join(node);
}

}  // namespace convc
