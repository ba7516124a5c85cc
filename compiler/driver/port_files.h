// Matches the files of --input and --output to a network's ports, and reads the inputs.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "driver/commands.h"
#include "frontend/model.h"

namespace convc {

// The files for each port, from arguments of the form [NAME=]FILE. Files without a name go in turn to the
// ports that no argument names. `side` is "input" or "output".
using PortFiles = std::vector<std::vector<std::filesystem::path>>;
PortFiles assign_files(const std::vector<std::string>& arguments, const std::vector<GraphPort>& ports,
                       std::string_view side);

// One set of inputs for each file that a port was given. The files join `model.files`. `time_axes` is from
// find_input_time_axes.
std::vector<std::vector<Tensor>> read_input_sets(const InputOptions& options,
                                                 const std::vector<GraphPort>& inputs, Model& model,
                                                 const std::vector<std::optional<int>>& time_axes);

// The same, for a command that takes only one set.
std::vector<Tensor> read_inputs(const InputOptions& options, const std::vector<GraphPort>& inputs,
                                Model& model, const std::vector<std::optional<int>>& time_axes);

}  // namespace convc
