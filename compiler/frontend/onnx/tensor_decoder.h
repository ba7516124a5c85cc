// Decodes the tensors in ONNX messages, wherever their elements are stored.
#pragma once

#include <filesystem>
#include <map>
#include <string_view>
#include <vector>

#include <onnx/onnx_pb.h>

#include "graph/tensor.h"
#include "support/error.h"

namespace convc::importer {

class TensorDecoder {
 public:
  // External data lies in the folder of `file`.
  explicit TensorDecoder(const std::filesystem::path& file) : files_{file} {}

  // With `is_port`, the result has the type of an input or an output.
  Tensor decode(const onnx::TensorProto& proto, const Location& where, bool is_port);

  // The file itself, then each file of external data that was read.
  const std::vector<std::filesystem::path>& files() const { return files_; }

 private:
  [[noreturn]] void fail(std::string_view fault, std::string help = {}) const;
  std::string read_external(const onnx::TensorProto& proto, int64_t bytes);
  std::filesystem::path resolve_external(const std::string& location) const;

  std::vector<std::filesystem::path> files_;
  std::map<std::string, std::filesystem::path> resolved_;  // by the location that the model gives
  // Of the tensor that is being decoded.
  Location where_;
  std::string subject_;
};

}  // namespace convc::importer
