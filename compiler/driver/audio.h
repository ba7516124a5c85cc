// WAV files among a command's inputs and outputs. Unlike other tensors, they have a sample rate.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "driver/commands.h"
#include "frontend/model.h"

namespace convc {

bool is_wav(const std::filesystem::path& file);

// For each input, its time axis, or nothing if the model does not determine it.
std::vector<std::optional<int>> find_input_time_axes(const Model& model, const KernelOptions& kernels);

struct OutputTiming {
  std::optional<int> time_axis;
  // --sample-rate, or the rate of the first WAV input, scaled as the network scales time. 0 with neither.
  int sample_rate = 0;
  int64_t input_frame_count = 0;  // of the first WAV input, if there is one
};

// One for each output. They are left empty if no WAV file is written.
std::vector<OutputTiming> find_output_timings(const RunCommand& command, const Model& model);

// As encode_tensor_file, but also as a WAV file.
std::string encode_output(const std::filesystem::path& file, const Tensor& tensor, const Port& port,
                          const OutputTiming& timing);

}  // namespace convc
