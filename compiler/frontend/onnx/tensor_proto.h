// Tensor files in ONNX's `.pb` format.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "graph/tensor.h"

namespace convc {

// Floats of every width become Float32, and an integer type that convc lacks becomes a wider one.
Tensor read_tensor_proto(const std::filesystem::path& file, std::string* doc_string = nullptr);

// The bytes of a `.pb` file.
std::string serialize_tensor_proto(const Tensor& tensor, std::string_view name,
                                   std::string_view doc_string = {});

}  // namespace convc
