// A spec's own kinds of layer: lists of layers with parameters.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "frontend/spec/options.h"

namespace convc::spec {

// The keys that every layer and every use of a block may have.
Words common_keys();

struct Block {
  struct Parameter {
    std::string name;
    std::optional<Field> fallback;
  };
  std::vector<Parameter> parameters;
  std::optional<Field> inputs;
  Field layers;
  std::optional<Field> outputs;

  Words keys() const;

  // `implicit` with each parameter's argument or default. A default may use the parameters before it.
  Parameters bind(const Options& arguments, Parameters implicit) const;
};
using Blocks = std::map<std::string, Block>;

Blocks read_blocks(const Options& spec);

}  // namespace convc::spec
