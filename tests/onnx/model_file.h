// Builds a small ONNX model with the protobuf API, and loads it as a user's file would be.
#pragma once

#include <memory>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "frontend/onnx/import.h"
#include "tests/support/test_files.h"

namespace onnx {
class ModelProto;
}

namespace convc::test {

using Ints = std::vector<int64_t>;
using Floats = std::vector<float>;
using Names = std::vector<std::string>;
using AttributeList =
    std::vector<std::pair<std::string, std::variant<int, double, std::string, Ints, Floats>>>;

// Codes of TensorProto.DataType.
namespace onnx_type {
constexpr int float32 = 1;
constexpr int uint8 = 2;
constexpr int int8 = 3;
constexpr int uint16 = 4;
constexpr int int16 = 5;
constexpr int int32 = 6;
constexpr int int64 = 7;
constexpr int boolean = 9;
constexpr int float16 = 10;
constexpr int float64 = 11;
constexpr int uint32 = 12;
constexpr int uint64 = 13;
constexpr int bfloat16 = 16;
}  // namespace onnx_type

// A tensor in a form that Catch2 compares and prints.
struct Array {
  Shape shape;
  Floats values;
  bool operator==(const Array& other) const;  // within the golden tolerance
};
std::ostream& operator<<(std::ostream& stream, const Array& array);

Array to_array(const Tensor& tensor);

// The model has one output, "y".
class ModelFile {
 public:
  explicit ModelFile(int opset = 17);
  ~ModelFile();

  // An axis of -1 is open. The values are what run() passes.
  ModelFile& input(const std::string& name, const Shape& shape, Floats values = {},
                   int type = onnx_type::float32);
  ModelFile& floats(const std::string& name, const Shape& shape, const Floats& values);
  ModelFile& integers(const std::string& name, const Shape& shape, const Ints& values);
  ModelFile& node(const std::string& op, const Names& inputs, const Names& outputs,
                  const AttributeList& attributes = {});
  // Adds fields of the ModelProto, in protobuf's text format.
  ModelFile& merge(const std::string& text);
  // Gives the last function a default for a float attribute, in a field that ONNX 1.12 does not know.
  ModelFile& function_default(const std::string& name, float value);

  const Scratch& folder() const { return folder_; }
  std::string bytes() const;
  std::filesystem::path save() const;

  Model load(const LoadOptions& options = {}) const;
  Array run() const;  // on the reference
  std::string error(const LoadOptions& options = {}) const;

 private:
  std::unique_ptr<onnx::ModelProto> proto_;
  std::vector<Floats> input_values_;
  Scratch folder_;
};

// "[NODE] MESSAGE; HELP" of the Error that loading the file throws, or "no error".
std::string load_error(const std::filesystem::path& file, const LoadOptions& options = {});

}  // namespace convc::test
