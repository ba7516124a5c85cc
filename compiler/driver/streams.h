// Reads a model and its inputs under --stream, where the length of a signal comes from its files.
#pragma once

#include <filesystem>
#include <vector>

#include "driver/arguments.h"

namespace convc {

// Under --stream, a time axis that the model leaves open gets a length that is long enough for its windows.
Model load(const ModelOptions& options, const KernelOptions& kernels);

// The same, but that length is that of the input files, or else of the folder's first case, if there is any.
Model load_for_goldens(const ModelOptions& options, const KernelOptions& kernels,
                       const std::filesystem::path& directory, const InputOptions& inputs = {});

// The reference takes a signal whole, so under --stream this reads the model again at the length of the
// files.
void fit_to_files(Model& model, const ModelOptions& options, const KernelOptions& kernels,
                  const InputOptions& inputs);

// As read_inputs, but under --stream they may have any length.
std::vector<Tensor> read_signals(const InputOptions& inputs, const KernelOptions& kernels, Model& model);

}  // namespace convc
