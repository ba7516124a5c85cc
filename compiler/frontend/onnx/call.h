// One ONNX node as its operator's translation sees it: inputs, attributes, and a builder to add to.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "frontend/onnx/constant_uses.h"
#include "frontend/onnx/document.h"
#include "graph/builder.h"

namespace convc::importer {

using Integers = std::vector<int64_t>;
using Values = std::vector<ValueId>;

// A value with its ONNX element type, which may be narrower than the value's: a float16 is held as Float32.
struct TypedValue {
  ValueId value = 0;
  const ElementType* type = nullptr;
};
using TypedValues = std::vector<TypedValue>;

// Whatever is missing, of the wrong kind or out of range is an Error at the node. A `role` is what such an
// error calls an input.
class Call {
 public:
  using BranchImporter = std::function<TypedValues(const Body&)>;

  Call(GraphBuilder& builder, ConstantUses& uses, const SourceNode& node,
       std::vector<std::optional<TypedValue>> inputs, BranchImporter import_branch);

  // The same import, seen as another node with other inputs.
  Call as(const SourceNode& node, const Values& inputs) const;

  GraphBuilder& builder() const { return builder_; }
  const SourceNode& node() const { return node_; }
  int64_t opset() const { return node_.opset; }
  int output_count() const { return static_cast<int>(node_.outputs.size()); }
  bool has_output(int index) const { return index < output_count() && !node_.outputs[index].empty(); }
  [[noreturn]] void fail(const std::string& message, std::string help = {}) const;
  void reserve_table(int64_t entries) const { uses_.reserve_table(entries); }

  // Inputs, by position.
  bool has_input(int index) const;
  ValueId input(int index) const;
  ValueId float_input(int index) const;    // Float32 or Float64
  ValueId float32_input(int index) const;  // rounds a Float64
  ValueId bool_input(int index) const;
  ValueId parameter(int index, std::string_view role) const;  // floats, which are finite if they are constant
  Values inputs() const;                                      // at least one
  Shape shape(int index) const { return builder_.shape(input(index)); }
  int rank(int index) const { return convc::rank(shape(index)); }
  int64_t size(int index) const { return element_count(shape(index)); }
  DType type(int index) const { return builder_.type(input(index)); }
  const ElementType& get_source_type(int index) const;
  bool is_constant(int index) const { return builder_.is_constant(input(index)); }
  void require_rank(int index, int least) const;
  DType common_type(const Values& values) const;  // which they must all have

  // Inputs that must be known at compile time.
  const Tensor& constant(int index, std::string_view role) const;
  Integers constant_integers(int index, std::string_view role) const;  // a short list, such as a shape
  Integers constant_indices(int index) const;                          // of any length
  double constant_scalar(int index, std::string_view role) const;
  ValueId weights(int index, std::string_view role) const;  // finite, and rounded to Float32

  // Attributes, by name. One without a fallback is required.
  bool has(std::string_view name) const { return node_.attributes.contains(name); }
  int64_t integer(std::string_view name, std::optional<int64_t> fallback = {}) const;
  bool flag(std::string_view name, bool fallback = false) const;
  double real(std::string_view name, std::optional<double> fallback = {}) const;  // finite
  double any_real(std::string_view name, std::optional<double> fallback = {}) const;
  std::string text(std::string_view name, std::optional<std::string> fallback = {}) const;
  Integers integers(std::string_view name, std::optional<Integers> fallback = {}) const;
  std::vector<double> reals(std::string_view name) const;
  SourceTensor tensor(std::string_view name) const;
  TypedValues import_branch(std::string_view name) const;  // adds its nodes, and gives its outputs

  // A list that is an attribute in older opsets and a constant input in newer ones.
  Integers list(std::string_view name, int index, std::optional<Integers> fallback = {}) const;

  // These count a negative axis from the end. The axes keep their order, and none may repeat.
  int resolve_axis(int64_t axis, int rank) const;
  Axes resolve_axes(const Integers& axes, int rank) const;

  // Gives a result the ONNX type of the first input of its kind: a float, or an integer that is held alike. A
  // float is also cast to that type.
  TypedValue infer_source_type(ValueId result) const;

 private:
  [[noreturn]] void throw_type_error(int index, std::string_view supported) const;
  void require_constant(int index, std::string_view role) const;
  Integers integers_of(int index, std::string_view role) const;
  template <class Kind>
  Kind attribute(std::string_view name, std::optional<Kind> fallback, std::string_view kind_name) const;

  GraphBuilder& builder_;
  ConstantUses& uses_;
  const SourceNode& node_;
  std::vector<std::optional<TypedValue>> inputs_;
  BranchImporter import_branch_;
};

}  // namespace convc::importer
