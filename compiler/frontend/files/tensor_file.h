// The files that hold a network's inputs and outputs: .npy, ONNX .pb, WAV, PNG and JPEG.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "frontend/files/image.h"
#include "graph/tensor.h"
#include "support/port.h"

namespace convc {

struct TensorFileOptions {
  std::optional<Color> background;  // for decode_image
  std::optional<int> time_axis;     // for decode_wav
};

// Reads a tensor of exactly the port's shape and type, in the format that the extension names, or throws an
// Error. An image for a float port needs the port's pixel_range: set it from --pixel-range first.
Tensor read_tensor_file(const std::filesystem::path& file, const Port& port,
                        const TensorFileOptions& options = {});

// The bytes of `file`, which is not touched: .npy, .pb or .png, as its extension says. A PNG of a float
// tensor maps the port's pixel_range to black and white, or without one the tensor's least and greatest
// values.
std::string encode_tensor_file(const std::filesystem::path& file, const Tensor& tensor, const Port& port);

}  // namespace convc
