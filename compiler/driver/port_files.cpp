#include "driver/port_files.h"

#include <optional>

#include <fmt/format.h>

#include "frontend/files/image.h"
#include "frontend/files/tensor_file.h"
#include "support/spelling.h"
#include "tools/text.h"

namespace convc {
namespace {

namespace fs = std::filesystem;

// Tensor names such as /layer1/relu look like paths, so an argument with an equals sign needs evidence that
// it is one: a leading ./ or ../, an existing directory with the sign in its name, or an existing input file.
bool is_plain_path(const std::string& argument, std::string_view side) {
  const size_t equals = argument.find('=');
  if (equals == std::string::npos || argument.starts_with("./") || argument.starts_with("../")) return true;
  const fs::path through_equals = argument.substr(0, argument.find('/', equals));
  std::error_code ignored;
  return fs::is_directory(through_equals, ignored) || (side == "input" && fs::exists(argument, ignored));
}

// Both names and paths may hold an equals sign, so the ports' own names decide where the argument splits.
std::optional<size_t> named_port(const std::string& argument, const std::vector<std::string>& names,
                                 std::string_view side) {
  std::optional<size_t> longest;
  for (size_t i = 0; i < names.size(); ++i) {
    if (!argument.starts_with(names[i] + "=")) continue;
    if (!longest || names[i].size() > names[*longest].size()) longest = i;
  }
  if (longest || is_plain_path(argument, side)) return longest;

  const std::string name = argument.substr(0, argument.find('='));
  std::string help = did_you_mean(name, names);
  if (!names.empty()) {
    help += fmt::format("{}if the whole argument is a path, put the {}'s name first: {}={}",
                        help.empty() ? "" : " Or ", side, names.front(), argument);
  }
  throw Error({}, fmt::format("the model has no {} '{}'; it has '{}'", side, name, fmt::join(names, "', '")),
              help);
}

void require_equal_counts(const PortFiles& files, const std::vector<GraphPort>& inputs) {
  for (size_t i = 0; i < inputs.size(); ++i) {
    const Port& port = inputs[i].port;
    if (files[i].empty()) {
      throw Error({}, fmt::format("no file for the input '{}', which is {}", port.name, type_and_shape(port)),
                  fmt::format("pass --input {}=FILE", port.name));
    }
    if (files[i].size() != files[0].size()) {
      throw Error({}, fmt::format("the input '{}' has {}, but '{}' has {}", inputs[0].port.name,
                                  counted(files[0].size(), "file"), port.name, files[i].size()));
    }
  }
}

void validate_range(const Tensor& tensor, const std::string& input_name, const Model& model,
                    const Location& where) {
  const auto entry = model.input_ranges.find(input_name);
  if (entry == model.input_ranges.end()) return;
  const IntegerRange& range = entry->second;
  for (const int64_t value : tensor.integers()) {
    if (range.min <= value && value <= range.max) continue;
    throw Error(where, fmt::format("the value {} does not fit input '{}' of type {}, whose range is {} to {}",
                                   value, input_name, range.type_name, range.min, range.max));
  }
}

}  // namespace

PortFiles assign_files(const std::vector<std::string>& arguments, const std::vector<GraphPort>& ports,
                       std::string_view side) {
  std::vector<std::string> names;
  names.reserve(ports.size());
  for (const GraphPort& port : ports) names.push_back(port.port.name);

  PortFiles files(ports.size());
  std::vector<std::string> unnamed;
  for (const std::string& argument : arguments) {
    if (const auto port = named_port(argument, names, side)) {
      files[*port].emplace_back(argument.substr(names[*port].size() + 1));
    } else {
      unnamed.push_back(argument);
    }
  }

  std::vector<size_t> open;
  for (size_t port = 0; port < ports.size(); ++port) {
    if (files[port].empty()) open.push_back(port);
  }
  if (open.empty() && !unnamed.empty()) {
    throw Error({.file = unnamed.front()}, fmt::format("the model has no {} left for this file", side));
  }
  for (size_t i = 0; i < unnamed.size(); ++i) files[open[i % open.size()]].emplace_back(unnamed[i]);
  return files;
}

std::vector<std::vector<Tensor>> read_input_sets(const InputOptions& options,
                                                 const std::vector<GraphPort>& inputs, Model& model,
                                                 const std::vector<std::optional<int>>& time_axes) {
  const PortFiles files = assign_files(options.files, inputs, "input");
  require_equal_counts(files, inputs);

  std::vector<std::vector<Tensor>> sets(inputs.empty() ? 1 : files[0].size());
  for (size_t i = 0; i < inputs.size(); ++i) {
    Port port = inputs[i].port;
    if (!options.pixel_range.empty()) port.pixel_range = parse_pixel_range(options.pixel_range, {});
    TensorFileOptions file_options{.time_axis = time_axes[i]};
    if (!options.background.empty()) file_options.background = parse_color(options.background, {});
    for (size_t set = 0; set < sets.size(); ++set) {
      sets[set].push_back(read_tensor_file(files[i][set], port, file_options));
      validate_range(sets[set].back(), port.name, model, {.file = files[i][set].string()});
      model.files.push_back(files[i][set]);
    }
  }
  return sets;
}

std::vector<Tensor> read_inputs(const InputOptions& options, const std::vector<GraphPort>& inputs,
                                Model& model, const std::vector<std::optional<int>>& time_axes) {
  std::vector<std::vector<Tensor>> sets = read_input_sets(options, inputs, model, time_axes);
  if (sets.size() == 1) return std::move(sets.front());
  throw Error({}, fmt::format("the model has {}, but --input gives {}", counted(inputs.size(), "input"),
                              counted(options.files.size(), "file")));
}

}  // namespace convc
