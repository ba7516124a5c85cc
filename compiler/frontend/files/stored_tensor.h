// An array of numbers in a file.
#pragma once

#include <filesystem>
#include <string>

#include "graph/stored_type.h"

namespace convc {

// A tensor as a file's header describes it, so that one that does not fit is refused before it is read.
struct StoredTensor {
  std::filesystem::path file;
  std::string subject;  // what messages call it: "the array"
  StoredType type;
  Shape shape;
  int64_t offset = 0;  // of the elements in the file
  bool fortran_order = false;

  // Throws an Error unless the elements take exactly this many bytes.
  void check_size(int64_t bytes) const;

  // Floats of every width become Float32, and integers of a type that convc lacks become Int64. A value that
  // these cannot hold is an Error.
  Tensor read() const;
};

}  // namespace convc
