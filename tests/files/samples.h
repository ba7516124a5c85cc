// Access to the files in samples/. make_samples.py says what is in each.
#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "graph/tensor.h"
#include "support/port.h"
#include "tests/support/test_files.h"

namespace convc::test {

using Floats = std::vector<float>;

inline std::filesystem::path sample(const std::string& name) {
  return source_dir() / "tests/files/samples" / name;
}

inline Floats values_of(const Tensor& tensor) {
  Floats values(tensor.size());
  for (int64_t i = 0; i < tensor.size(); ++i) values[i] = static_cast<float>(tensor.at(i));
  return values;
}

inline Port image_port(Shape shape, PixelRange range = {0, 255}) {
  return {"image", DType::Float32, std::move(shape), range};
}

}  // namespace convc::test
