// Turns the options that several commands share into a model, compile options and labels.
#pragma once

#include <string>
#include <vector>

#include "driver/commands.h"
#include "frontend/model.h"
#include "lower/compile.h"

namespace convc {

// The graph's name becomes a C identifier.
Model load(const ModelOptions& options);

CompileOptions resolve(const KernelOptions& options);

void require_valid(const ToleranceOptions& tolerance);

// None if `file` is empty. It joins those that the model has read.
std::vector<std::string> read_labels(const std::string& file, Model& model);

}  // namespace convc
