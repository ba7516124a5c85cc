// Reads the definitions under `blocks`.
#include "frontend/spec/blocks.h"

#include <algorithm>

#include <fmt/core.h>

#include "frontend/spec/formula.h"
#include "frontend/spec/layer.h"

namespace convc::spec {
namespace {

std::string parameter_name(const Field& field) {
  const std::string& name = field.text();
  if (!is_parameter_name(name)) field.fail_expected("a name of letters, digits and underscores");
  if (name == "index" || name == "channels" ||
      (name != "activation" && std::ranges::count(common_keys(), name) > 0)) {
    field.fail(fmt::format("'{}' already has a meaning in every block", name),
               "give the parameter another name");
  }
  return name;
}

std::vector<Block::Parameter> read_parameters(const Field& given) {
  std::vector<Block::Parameter> parameters;
  if (given.is_list()) {
    for (const Field& name : given.items()) parameters.push_back({parameter_name(name)});
    return parameters;
  }
  for (const auto& [name, fallback] : given.entries()) {
    parameters.push_back({parameter_name(name), fallback.is_null() ? std::nullopt : std::optional(fallback)});
  }
  return parameters;
}

Block read_block(const Field& name, const Field& definition) {
  if (definition.is_list()) return {.layers = definition};
  Options options(fmt::format("block '{}'", name.text()), name.where());
  options.read(definition, {"parameters", "inputs", "layers", "outputs"});
  const Field* parameters = options.find("parameters");
  return {parameters != nullptr ? read_parameters(*parameters) : std::vector<Block::Parameter>(),
          definition.find("inputs"), options.at("layers"), definition.find("outputs")};
}

}  // namespace

Words common_keys() {
  return {"name", "from", "activation", "repeat", "first", "if"};
}

Words Block::keys() const {
  Words names(parameters.size());
  std::ranges::transform(parameters, names.begin(), &Parameter::name);
  return names;
}

Parameters Block::bind(const Options& arguments, Parameters implicit) const {
  for (const auto& [name, fallback] : parameters) {
    const bool defaulted = fallback && arguments.find(name) == nullptr;
    implicit.insert_or_assign(name, defaulted ? fallback->with(implicit) : arguments.at(name));
  }
  return implicit;
}

Blocks read_blocks(const Options& spec) {
  Blocks blocks;
  const Field* given = spec.find("blocks");
  if (given == nullptr) return blocks;
  for (const auto& [name, definition] : given->entries()) {
    if (find_layer_kind(name.text()) != nullptr) {
      name.fail(fmt::format("'{}' is already a kind of layer", name.text()), "give the block another name");
    }
    blocks.emplace(name.text(), read_block(name, definition));
  }
  return blocks;
}

}  // namespace convc::spec
