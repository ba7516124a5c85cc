#include "frontend/onnx/tensor_proto.h"

#include <limits>

#include <fmt/core.h>

#include "frontend/onnx/element_type.h"
#include "frontend/onnx/tensor_decoder.h"
#include "frontend/onnx/wire.h"

namespace convc {

Tensor read_tensor_proto(const std::filesystem::path& file, std::string* doc_string) {
  onnx::TensorProto proto;
  importer::parse_file(file, proto, "an ONNX tensor");
  if (!proto.has_data_type()) throw Error({.file = file.string()}, "the file is not an ONNX tensor");
  if (doc_string != nullptr) *doc_string = proto.doc_string();
  return importer::TensorDecoder(file).decode(proto, {.file = file.string()}, /*is_port=*/true);
}

std::string serialize_tensor_proto(const Tensor& tensor, std::string_view name, std::string_view doc_string) {
  onnx::TensorProto proto;
  proto.set_name(std::string(name));
  if (!doc_string.empty()) proto.set_doc_string(std::string(doc_string));
  proto.set_data_type(static_cast<int32_t>(importer::element_type(tensor.type()).code));
  for (const int64_t size : tensor.shape()) proto.add_dims(size);
  proto.set_raw_data(tensor.bytes().data(), tensor.bytes().size());
  if (proto.ByteSizeLong() > std::numeric_limits<int>::max()) {
    throw Error({}, fmt::format("tensor '{}' is too large for a .pb file, which has at most 2 GB", name),
                "write it as .npy");
  }
  return proto.SerializeAsString();
}

}  // namespace convc
