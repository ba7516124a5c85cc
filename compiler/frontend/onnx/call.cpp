#include "frontend/onnx/call.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "support/limits.h"

namespace convc::importer {

Call::Call(GraphBuilder& builder, ConstantUses& uses, const SourceNode& node,
           std::vector<std::optional<TypedValue>> inputs, BranchImporter import_branch)
    : builder_(builder),
      uses_(uses),
      node_(node),
      inputs_(std::move(inputs)),
      import_branch_(std::move(import_branch)) {}

Call Call::as(const SourceNode& node, const Values& inputs) const {
  std::vector<std::optional<TypedValue>> typed_inputs;
  typed_inputs.reserve(inputs.size());
  for (const ValueId value : inputs)
    typed_inputs.emplace_back(TypedValue{value, &element_type(builder_.type(value))});
  return {builder_, uses_, node, std::move(typed_inputs), import_branch_};
}

void Call::fail(const std::string& message, std::string help) const {
  throw Error(builder_.where(), fmt::format("{}: {}", node_.op, message), std::move(help));
}

bool Call::has_input(int index) const {
  return index < std::ssize(inputs_) && inputs_[index].has_value();
}

ValueId Call::input(int index) const {
  if (!has_input(index)) fail(fmt::format("input {} is missing", index));
  return inputs_[index]->value;
}

const ElementType& Call::get_source_type(int index) const {
  input(index);
  return *inputs_[index]->type;
}

void Call::throw_type_error(int index, std::string_view supported) const {
  fail(fmt::format("input '{}' is {}, but only {} are supported here", node_.inputs[index],
                   traits(type(index)).name, supported));
}

ValueId Call::float_input(int index) const {
  if (!is_float(type(index))) throw_type_error(index, "floats");
  return input(index);
}

ValueId Call::float32_input(int index) const {
  return builder_.cast(float_input(index), DType::Float32);
}

ValueId Call::bool_input(int index) const {
  if (type(index) != DType::Bool) throw_type_error(index, "bools");
  return input(index);
}

TypedValue Call::infer_source_type(ValueId result) const {
  const DType result_type = builder_.type(result);
  for (const std::optional<TypedValue>& input : inputs_) {
    if (!input) continue;
    const DType input_type = input->type->held_as;
    if (input_type == result_type) return {result, input->type};
    if (is_float(input_type) && is_float(result_type))
      return {builder_.cast(result, input_type), input->type};
  }
  return {result, &element_type(result_type)};
}

ValueId Call::parameter(int index, std::string_view role) const {
  const ValueId value = float_input(index);
  if (is_constant(index)) {
    uses_.require_finite(value, fmt::format("{}: the {}", node_.op, role), node_.inputs[index]);
  }
  return value;
}

Values Call::inputs() const {
  Values values{input(0)};
  for (int index = 1; index < std::ssize(inputs_); ++index) values.push_back(input(index));
  return values;
}

void Call::require_rank(int index, int least) const {
  if (rank(index) < least) {
    fail(fmt::format("input '{}' has shape {}, but it needs at least {} axes", node_.inputs[index],
                     format_shape(shape(index)), least));
  }
}

DType Call::common_type(const Values& values) const {
  const DType first = builder_.type(values[0]);
  for (const ValueId value : values) {
    if (builder_.type(value) == first) continue;
    fail(fmt::format("the inputs must have one type, but are {} and {}", traits(first).name,
                     traits(builder_.type(value)).name));
  }
  return first;
}

void Call::require_constant(int index, std::string_view role) const {
  if (is_constant(index)) return;
  fail(fmt::format("the {} must be constant, but '{}' is known only at run time", role, node_.inputs[index]),
       "store it in the model as an initializer, or compute it from shapes and constants alone");
}

const Tensor& Call::constant(int index, std::string_view role) const {
  require_constant(index, role);
  return *builder_.constant_of(input(index));
}

Integers Call::integers_of(int index, std::string_view role) const {
  if ((is_float(type(index)) || type(index) == DType::Bool) && size(index) > 0) {
    fail(fmt::format("the {} must be integers, but '{}' is {}", role, node_.inputs[index],
                     traits(type(index)).name));
  }
  return constant(index, role).integers();
}

Integers Call::constant_integers(int index, std::string_view role) const {
  require_constant(index, role);
  // Two for each axis, or one for each output.
  if (size(index) > std::max<int64_t>(2 * limits::rank, output_count())) {
    fail(fmt::format("'{}' has {} numbers, too many for the {}: the limit is {} axes", node_.inputs[index],
                     size(index), role, limits::rank));
  }
  return integers_of(index, role);
}

Integers Call::constant_indices(int index) const {
  require_constant(index, "indices");
  reserve_table(size(index));
  return integers_of(index, "indices");
}

double Call::constant_scalar(int index, std::string_view role) const {
  require_constant(index, role);
  if (size(index) != 1) {
    fail(fmt::format("the {} must be one number, but has shape {}", role, format_shape(shape(index))));
  }
  return constant(index, role).at(0);
}

ValueId Call::weights(int index, std::string_view role) const {
  require_constant(index, role);
  const ValueId value = float32_input(index);
  uses_.require_finite(value, fmt::format("{}: the {}", node_.op, role), node_.inputs[index]);
  return value;
}

template <class Kind>
Kind Call::attribute(std::string_view name, std::optional<Kind> fallback, std::string_view kind_name) const {
  const auto found = node_.attributes.find(name);
  if (found == node_.attributes.end()) {
    if (!fallback) fail(fmt::format("attribute '{}' is missing", name));
    return std::move(*fallback);
  }
  const Kind* value = std::get_if<Kind>(&found->second);
  if (value == nullptr) fail(fmt::format("attribute '{}' must be {}", name, kind_name));
  return *value;
}

int64_t Call::integer(std::string_view name, std::optional<int64_t> fallback) const {
  return attribute(name, fallback, "an integer");
}

// Runtimes differ on what any other number means.
bool Call::flag(std::string_view name, bool fallback) const {
  const int64_t value = integer(name, fallback);
  if (value != 0 && value != 1) fail(fmt::format("attribute '{}' is {}, but must be 0 or 1", name, value));
  return value == 1;
}

double Call::real(std::string_view name, std::optional<double> fallback) const {
  const double value = any_real(name, fallback);
  if (!std::isfinite(value)) fail(fmt::format("attribute '{}' is {}, but must be finite", name, value));
  return value;
}

double Call::any_real(std::string_view name, std::optional<double> fallback) const {
  return attribute(name, fallback, "a float");
}

std::string Call::text(std::string_view name, std::optional<std::string> fallback) const {
  return attribute(name, std::move(fallback), "a string");
}

Integers Call::integers(std::string_view name, std::optional<Integers> fallback) const {
  return attribute(name, std::move(fallback), "a list of integers");
}

std::vector<double> Call::reals(std::string_view name) const {
  return attribute<std::vector<double>>(name, {}, "a list of floats");
}

SourceTensor Call::tensor(std::string_view name) const {
  return attribute<SourceTensor>(name, {}, "a tensor");
}

TypedValues Call::import_branch(std::string_view name) const {
  return import_branch_(*attribute<std::shared_ptr<const Body>>(name, {}, "a graph"));
}

Integers Call::list(std::string_view name, int index, std::optional<Integers> fallback) const {
  if (has_input(index)) {
    if (has(name)) fail(fmt::format("'{}' is given both as an attribute and as an input", name));
    return constant_integers(index, name);
  }
  if (!has(name) && !fallback) fail(fmt::format("'{}' is missing", name));
  return integers(name, std::move(fallback));
}

int Call::resolve_axis(int64_t axis, int rank) const {
  if (axis < -rank || axis >= rank) fail(fmt::format("axis {} is out of range for rank {}", axis, rank));
  return static_cast<int>(axis < 0 ? axis + rank : axis);
}

Axes Call::resolve_axes(const Integers& axes, int rank) const {
  Axes resolved;
  for (const int64_t written : axes) {
    const int axis = resolve_axis(written, rank);
    if (std::ranges::count(resolved, axis) > 0) fail(fmt::format("axis {} is listed twice", axis));
    resolved.push_back(axis);
  }
  return resolved;
}

}  // namespace convc::importer
