// NumPy's .npy format.
#pragma once

#include <filesystem>
#include <string>

#include "frontend/files/stored_tensor.h"

namespace convc {

// Reads the header, and throws an Error unless it is sound and the rest of the file is the array.
StoredTensor open_npy(const std::filesystem::path& file);

std::string encode_npy(const Tensor& tensor);

}  // namespace convc
