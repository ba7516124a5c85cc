#include "frontend/onnx/input_shapes.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "frontend/open_axis.h"

namespace convc::importer {
namespace {

using GivenShapes = std::map<std::string, Shape>;

void check_given(const std::vector<DeclaredInput>& inputs, const std::string& name, const Shape& shape,
                 const Location& where) {
  const auto input = std::ranges::find(inputs, name, &DeclaredInput::name);
  if (input == inputs.end()) {
    std::vector<std::string> names(inputs.size());
    std::ranges::transform(inputs, names.begin(), &DeclaredInput::name);
    throw Error(where, fmt::format("--shape names '{}', but the model has no such input", name),
                fmt::format("its inputs are: {}", fmt::join(names, ", ")));
  }
  if (!fits(*input, shape)) {
    throw Error(where,
                fmt::format("--shape gives input '{}' the shape {}, but the model fixes it as {}", name,
                            format_shape(shape), format_declared_shape(*input)),
                "export the model with that shape, or with those axes open");
  }
}

int64_t batch_size(const std::string& symbol, const std::vector<DeclaredInput>& inputs,
                   const GivenShapes& given) {
  for (const DeclaredInput& input : inputs) {
    if (symbol.empty() || !given.contains(input.name) || !input.axes || input.axes->empty()) continue;
    if (input.axes->front().symbol == symbol) return given.at(input.name).front();
  }
  return 1;
}

std::optional<Shape> fixed_shape(const DeclaredInput& input) {
  if (!input.axes) return std::nullopt;
  Shape shape;
  for (const DeclaredAxis& axis : *input.axes) {
    if (!axis.size) return std::nullopt;
    shape.push_back(*axis.size);
  }
  return shape;
}

std::optional<OpenAxis> only_open_axis(const DeclaredInput& input) {
  if (!input.axes || std::ranges::count(*input.axes, std::optional<int64_t>(), &DeclaredAxis::size) != 1)
    return std::nullopt;
  OpenAxis open{input.name};
  for (const DeclaredAxis& axis : *input.axes) {
    if (!axis.size) open.axis = rank(open.shape);
    open.shape.push_back(axis.size.value_or(1));
  }
  return open;
}

// Some exporters write an open axis as 0. That is the meaning if no input would otherwise have any elements.
std::vector<DeclaredInput> open_placeholder_axes(std::vector<DeclaredInput> inputs) {
  const auto is_empty = [](const DeclaredInput& input) {
    return input.axes && std::ranges::count(*input.axes, std::optional<int64_t>(0), &DeclaredAxis::size) > 0;
  };
  if (!std::ranges::all_of(inputs, is_empty)) return inputs;
  for (DeclaredInput& input : inputs) {
    if (!input.axes) continue;
    for (DeclaredAxis& axis : *input.axes) {
      if (axis.size == 0) axis.size.reset();
    }
  }
  return inputs;
}

}  // namespace

std::vector<Shape> resolve_input_shapes(const std::vector<DeclaredInput>& declared, const GivenShapes& given,
                                        const Location& where) {
  const std::vector<DeclaredInput> inputs = open_placeholder_axes(declared);
  for (const auto& [name, shape] : given) check_given(inputs, name, shape, where);

  std::vector<Shape> shapes;
  std::vector<std::string> open_inputs;
  std::vector<std::string> options;
  std::optional<OpenAxis> open;
  for (DeclaredInput input : inputs) {
    if (input.axes && !input.axes->empty() && !input.axes->front().size) {
      input.axes->front().size = batch_size(input.axes->front().symbol, inputs, given);
    }
    if (const auto shape = given.contains(input.name) ? given.at(input.name) : fixed_shape(input)) {
      shapes.push_back(*shape);
    } else {
      if (!open) open = only_open_axis(input);
      open_inputs.push_back(input.name);
      options.push_back(fmt::format("--shape {}={}", input.name, format_declared_shape(input)));
    }
  }
  if (!open_inputs.empty()) {
    const Error error(
        where,
        fmt::format("the model leaves the size of input '{}' open, and convc needs fixed shapes",
                    fmt::join(open_inputs, "' and '")),
        fmt::format("fill in the sizes and pass {}", fmt::join(options, " ")));
    if (open) throw OpenAxisError(error, *open);
    throw Error(error);
  }
  return shapes;
}

bool fits(const DeclaredInput& input, const Shape& shape) {
  const auto allows = [](const DeclaredAxis& axis, int64_t size) {
    return axis.size == 0 || axis.size.value_or(size) == size;
  };
  return !input.axes || std::ranges::equal(*input.axes, shape, allows);
}

std::string format_declared_shape(const DeclaredInput& input) {
  if (!input.axes) return "<shape>";
  std::vector<std::string> sizes;
  for (const DeclaredAxis& axis : *input.axes) {
    const std::string open = fmt::format("<{}>", axis.symbol.empty() ? "size" : axis.symbol);
    sizes.push_back(axis.size ? std::to_string(*axis.size) : open);
  }
  return sizes.empty() ? "scalar" : fmt::format("{}", fmt::join(sizes, "x"));
}

}  // namespace convc::importer
