// The packed weights of a generated source: as literals, or as a file that the assembler includes.
#pragma once

#include <optional>
#include <string>

#include "backend/cpp/prelude.h"
#include "backend/emit.h"

namespace convc::cpp_backend {

struct Weights {
  std::string identifier;  // of an array of floats; its capitals keep it apart from names of the model's
  std::string definition;
  std::optional<GeneratedFile> file;
};

Weights print_weights(const loop::Program& program, const Prelude& prelude);

}  // namespace convc::cpp_backend
