// Named tensors in the safetensors format.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "frontend/files/stored_tensor.h"

namespace convc {

class Safetensors {
 public:
  // Reads the header, and throws an Error unless it is sound and its tensors cover the data exactly.
  explicit Safetensors(std::filesystem::path file);

  std::vector<std::string> names() const;  // sorted

  // A type that convc cannot read is an error only here, so that a file may hold such tensors unused.
  StoredTensor at(const std::string& name) const;

  struct Entry {
    std::string type;
    Shape shape;
    int64_t begin = 0;  // offsets into the data
    int64_t end = 0;
  };

 private:
  std::filesystem::path file_;
  int64_t data_start_ = 0;
  std::map<std::string, Entry> entries_;
};

}  // namespace convc
