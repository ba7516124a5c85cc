// Picks a tensor file's format by its extension, and holds what it read to the port.
#include "frontend/files/tensor_file.h"

#include <algorithm>

#include <fmt/core.h>

#include "frontend/files/audio.h"
#include "frontend/files/file_kind.h"
#include "frontend/files/image.h"
#include "frontend/files/npy.h"
#include "frontend/onnx/tensor_proto.h"
#include "graph/axes.h"
#include "support/files.h"
#include "support/lfs_pointer.h"

namespace convc {
namespace {

std::string shape_help(const Shape& stored, const Shape& wanted) {
  if (without_ones(stored) == without_ones(wanted)) {
    return fmt::format("only axes of size 1 differ: reshape the array to {}", format_shape(wanted));
  }
  if (std::ranges::is_permutation(without_ones(stored), without_ones(wanted))) {
    return "the axes seem to be in another order, such as channels last for channels first: transpose the "
           "array";
  }
  return "give a tensor of the input's shape, or change the input with --shape";
}

// Only integers are converted, and only where no value changes. Bytes for a float input are most likely
// pixels, whose range is the model's to say.
Tensor convert(const Tensor& stored, const Port& port, const Location& where) {
  const std::string_view wanted = traits(port.type).name;
  const bool pixels = stored.type() == DType::UInt8 && port.type == DType::Float32;
  if (stored.type() == DType::Float32 || pixels) {
    throw Error(
        where,
        fmt::format("the file holds {}, but '{}' is {}", pixels ? "uint8" : "floats", port.name, wanted),
        fmt::format("save the array as {}, in the range that the model expects", wanted));
  }
  Tensor result(port.type, port.shape);
  const int64_t count = result.size();
  for (int64_t i = 0; i < count; ++i) {
    result.set(i, stored.at(i));
    if (result.at(i) != stored.at(i)) {
      throw Error(where, fmt::format("element {} is {}, which does not fit '{}' of type {}", i, stored.at(i),
                                     port.name, wanted));
    }
  }
  return result;
}

void check_fit(const Shape& shape, const Port& port, const Location& where) {
  if (shape == port.shape) return;
  throw Error(where,
              fmt::format("the file's shape is {}, but '{}' is {}", format_shape(shape), port.name,
                          format_shape(port.shape)),
              shape_help(shape, port.shape));
}

Tensor fit(Tensor stored, const Port& port, const Location& where) {
  check_fit(stored.shape(), port, where);
  if (stored.type() == port.type) return stored;
  return convert(stored, port, where);
}

}  // namespace

Tensor read_tensor_file(const std::filesystem::path& file, const Port& port,
                        const TensorFileOptions& options) {
  const Location where{.file = file.string()};
  const std::string extension = extension_of(file);
  refuse_lfs_pointer(file);
  if (extension == ".npy") {
    const StoredTensor array = open_npy(file);
    check_fit(array.shape, port, where);
    return fit(array.read(), port, where);
  }
  if (extension == ".pb") return fit(read_tensor_proto(file), port, where);
  if (extension == ".wav") return decode_wav(read_file(file), port, options.time_axis, where);
  if (extension == ".png" || extension == ".jpg" || extension == ".jpeg") {
    return decode_image(read_file(file), port, where, options.background);
  }
  throw Error(where, fmt::format("cannot read a tensor from a file with the extension '{}'", extension),
              "use .npy, .pb, .wav, .png, .jpg or .jpeg");
}

std::string encode_tensor_file(const std::filesystem::path& file, const Tensor& tensor, const Port& port) {
  const Location where{.file = file.string()};
  const std::string extension = extension_of(file);
  if (extension == ".npy") return encode_npy(tensor);
  if (extension == ".pb") return serialize_tensor_proto(tensor, port.name);
  if (extension == ".png") return encode_png(tensor, port, where);
  throw Error(where, fmt::format("cannot write a tensor to a file with the extension '{}'", extension),
              "use .npy, .pb, .wav or .png");
}

}  // namespace convc
