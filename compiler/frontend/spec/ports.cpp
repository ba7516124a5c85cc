#include "frontend/spec/ports.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "frontend/files/image.h"
#include "frontend/open_axis.h"
#include "graph/axes.h"

namespace convc::spec {
namespace {

// The long form of an input or output, or the value of its first key alone.
Options read_port(std::string_view what, const Field& name, const Field& value, const Words& keys) {
  Options options(fmt::format("{} '{}'", what, name.text()), name.where());
  if (value.is_map()) {
    options.read(value, keys);
  } else {
    options.set(keys.front(), value);
  }
  return options;
}

bool is_channels_last(const Options& port) {
  const Field* layout = port.find("layout");
  return layout != nullptr && layout->choice<bool>({{"channels_first", false}, {"channels_last", true}});
}

std::optional<PixelRange> read_pixel_range(const Options& port, DType type) {
  const Field* range = port.find("pixel_range");
  if (range == nullptr) return std::nullopt;
  if (type != DType::Float32) {
    range->fail(
        fmt::format("'pixel_range' is only for float32, and {} is {}", port.owner(), traits(type).name),
        "integers hold pixels from 0 to 255; a 'normalize' layer scales them");
  }
  Words ends;
  for (const Field& end : range->one_or_more()) ends.push_back(end.text());
  return parse_pixel_range(fmt::format("{}", fmt::join(ends, ":")), range->where());
}

// An axis is left open by `null`, by -1, or by a name such as `batch`.
bool is_open(const Field& size) {
  return size.is_null() || size.is_word("-1") ||
         (size.is_scalar() && std::ranges::all_of(size.text(), [](char letter) {
            return ('a' <= letter && letter <= 'z') || ('A' <= letter && letter <= 'Z') || letter == '_';
          }));
}

Shape read_shape(const std::string& name, const Field& given, const LoadOptions& options) {
  if (!given.is_list()) given.fail_expected("a list of sizes", "write it as [1, 3, 224, 224]");
  Shape shape;
  Words pattern;  // what to pass to --shape
  std::optional<Field> first_open;
  Axes open_axes;  // without the batch
  for (const Field& size : given.one_or_more()) {
    const int axis = rank(shape);
    shape.push_back(is_open(size) ? 1 : size.integer(1));
    const bool needs_size = axis > 0 && is_open(size);
    pattern.push_back(needs_size ? "SIZE" : std::to_string(shape.back()));
    if (!needs_size) continue;
    if (!first_open) first_open = size;
    open_axes.push_back(axis);
  }
  if (const auto found = options.shapes.find(name); found != options.shapes.end()) {
    if (rank(found->second) == rank(shape)) return found->second;
    given.fail(fmt::format("--shape gives input '{}' {} axes ({}), but the spec gives it {}", name,
                           rank(found->second), format_shape(found->second), rank(shape)),
               fmt::format("pass every axis, as in --shape {}={}", name, fmt::join(pattern, "x")));
  }
  if (first_open) {
    const Error error(
        first_open->where(), fmt::format("this axis of input '{}' has no size", name),
        fmt::format("give a whole number, or pass --shape {}={}", name, fmt::join(pattern, "x")));
    if (open_axes.size() == 1) throw OpenAxisError(error, {name, shape, open_axes[0]});
    throw Error(error);
  }
  return shape;
}

Port read_input(const Field& name, const Field& value, const LoadOptions& options) {
  const Options input = read_port("input", name, value, {"shape", "dtype", "layout", "pixel_range"});
  Port port{.name = name.text(), .shape = read_shape(name.text(), input.at("shape"), options)};
  if (const Field* type = input.find("dtype")) {
    port.type = type->choice<DType>({{"float32", DType::Float32},
                                     {"uint8", DType::UInt8},
                                     {"int8", DType::Int8},
                                     {"int32", DType::Int32},
                                     {"int64", DType::Int64}});
  }
  port.pixel_range = read_pixel_range(input, port.type);
  port.channels_last = is_channels_last(input);
  return port;
}

// Several results keep their parts' names behind the layer's.
void add_outputs(const std::string& name, const Results& results, bool channels_last, const Field& place,
                 GraphBuilder& builder, std::set<std::string>& taken) {
  builder.set_layer(std::make_shared<Layer>(Layer{name, "output", place.where()}));
  for (const auto& [part, value] : results) {
    const std::string full_name = results.size() == 1 ? name : fmt::format("{}.{}", name, part);
    place.spend(full_name.size());
    if (!taken.insert(full_name).second)
      place.fail(fmt::format("duplicate output '{}'", full_name), "list each output once");
    builder.output(full_name, channels_last ? to_channels_last(builder, value) : value);
  }
}

// The last layer's name, if it has one.
std::string default_output_name(const Field& layers) {
  const std::optional<Field> name = Entry(layers.items().back()).find("name");
  return name ? name->text() : "output";
}

}  // namespace

Results add_inputs(const Field& inputs, const LoadOptions& options, GraphBuilder& builder, Network& network) {
  if (!inputs.is_map() || inputs.entries().empty()) {
    inputs.fail_expected("a map from each input's name to its shape",
                         "write `inputs: {image: [1, 3, 224, 224]}`");
  }
  Results results;
  Words names;
  for (const auto& [name, value] : inputs.entries()) {
    const Port port = read_input(name, value, options);
    builder.set_layer(std::make_shared<Layer>(Layer{port.name, "input", name.where()}));
    const ValueId given = builder.input(port);
    results.push_back({{}, port.channels_last ? to_channels_first(builder, given) : given});
    network.define(port.name, {results.back()}, name);
    names.push_back(port.name);
  }
  for (const auto& [name, shape] : options.shapes) {
    if (std::ranges::count(names, name) == 0) {
      inputs.fail(fmt::format("--shape names '{}', but the spec has no such input", name),
                  word_help(name, names));
    }
  }
  return results;
}

void add_listed_outputs(const Field& outputs, const Network& network, GraphBuilder& builder, Graph& graph) {
  std::set<std::string> taken;
  if (!outputs.is_map()) {
    for (const Field& name : outputs.one_or_more())
      add_outputs(name.text(), network.look_up(name), false, name, builder, taken);
    return;
  }
  if (outputs.entries().empty()) outputs.fail("'outputs' is empty", "name a layer, or remove the key");
  for (const auto& [name, value] : outputs.entries()) {
    const Options output = read_port("output", name, value, {"from", "layout", "pixel_range"});
    const Field* from = output.find("from");
    const size_t first = graph.outputs.size();
    add_outputs(name.text(), network.look_up(from != nullptr ? *from : name), is_channels_last(output), name,
                builder, taken);
    for (GraphPort& added : std::span(graph.outputs).subspan(first)) {
      added.port.channels_last = is_channels_last(output);
      added.port.pixel_range = read_pixel_range(output, added.port.type);
    }
  }
}

void add_default_outputs(const Field& layers, const Results& last, GraphBuilder& builder) {
  std::set<std::string> taken;
  add_outputs(default_output_name(layers), last, false, layers, builder, taken);
}

}  // namespace convc::spec
