// The spec front end: a YAML file in, a graph out. docs/spec.md describes the format.
#pragma once

#include <filesystem>

#include "frontend/model.h"

namespace convc {

Model load_spec(const std::filesystem::path& file, const LoadOptions& options);

}  // namespace convc
