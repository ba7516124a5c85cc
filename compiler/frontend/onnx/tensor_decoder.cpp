#include "frontend/onnx/tensor_decoder.h"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <optional>

#include <fmt/format.h>

#include "frontend/onnx/element_type.h"
#include "graph/infer.h"
#include "support/files.h"
#include "support/lfs_pointer.h"

namespace convc::importer {
namespace {

namespace fs = std::filesystem;

bool is_inside(const fs::path& file, const fs::path& folder) {
  return std::ranges::mismatch(folder, file).in1 == folder.end();
}

std::optional<std::string> external_entry(const onnx::TensorProto& proto, std::string_view key) {
  for (const onnx::StringStringEntryProto& entry : proto.external_data()) {
    if (entry.key() == key) return entry.value();
  }
  return std::nullopt;
}

std::optional<int64_t> parse_size(const std::string& text) {
  int64_t size = 0;
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), size);
  if (failure != std::errc() || end != text.data() + text.size() || size < 0) return std::nullopt;
  return size;
}

// The low `bytes` bytes of each number: a list of wider numbers may hold a narrow type.
template <class Number>
std::string pack(const google::protobuf::RepeatedField<Number>& numbers, size_t bytes) {
  std::string raw(numbers.size() * bytes, '\0');
  for (int i = 0; i < numbers.size(); ++i) std::memcpy(&raw[i * bytes], &numbers[i], bytes);
  return raw;
}

// The elements of a tensor that lists them as numbers, in the form of raw data.
std::string pack_listed(const onnx::TensorProto& proto, const ElementType& type) {
  switch (type.code) {
    case onnx::TensorProto::FLOAT: return pack(proto.float_data(), type.stored.bytes);
    case onnx::TensorProto::DOUBLE: return pack(proto.double_data(), type.stored.bytes);
    case onnx::TensorProto::INT64: return pack(proto.int64_data(), type.stored.bytes);
    case onnx::TensorProto::UINT32:
    case onnx::TensorProto::UINT64: return pack(proto.uint64_data(), type.stored.bytes);
    default: return pack(proto.int32_data(), type.stored.bytes);
  }
}

}  // namespace

void TensorDecoder::fail(std::string_view fault, std::string help) const {
  throw Error(where_, fmt::format("{} {}", subject_, fault), std::move(help));
}

// The file's real path, with no link left in it.
fs::path TensorDecoder::resolve_external(const std::string& location) const {
  const auto refuse = [&](std::string_view cause, std::string help) {
    fail(fmt::format("has its data in {:?}, {}", location, cause), std::move(help));
  };
  const fs::path model = fs::absolute(files_[0]);
  const fs::path folder = fs::canonical(model.parent_path());
  std::error_code missing;
  fs::path resolved = fs::canonical(folder / location, missing);
  if (missing) resolved = (folder / location).lexically_normal();
  // A download cache links the model and its data alike into one store, so the model's real folder counts
  // too.
  const bool is_near = is_inside(resolved, folder) || is_inside(resolved, fs::canonical(model).parent_path());
  if (!is_near || fs::path(location).is_absolute()) {
    refuse("which is outside the model's folder", "save the model with its external data beside it");
  }
  // The system would read a name only up to a null.
  if (missing || location.find('\0') != std::string::npos || !fs::is_regular_file(resolved)) {
    refuse("but there is no such file", "copy that file into the model's folder");
  }
  if (is_lfs_pointer(resolved)) refuse("which is a Git LFS pointer", lfs_help);
  return resolved;
}

std::string TensorDecoder::read_external(const onnx::TensorProto& proto, int64_t bytes) {
  const std::string location = external_entry(proto, "location").value_or("");
  if (!resolved_.contains(location)) {
    resolved_.emplace(location, resolve_external(location));
    files_.push_back(files_[0].parent_path() / location);
  }
  const fs::path& file = resolved_.at(location);
  const auto offset = parse_size(external_entry(proto, "offset").value_or("0"));
  const auto length = parse_size(external_entry(proto, "length").value_or(std::to_string(bytes)));
  if (!offset || !length) fail("has an offset or a length of external data that is no whole number");
  if (*length != bytes) {
    fail(fmt::format("needs {} bytes, but its external data has {}", bytes, *length));
  }
  const auto available = size_of_file(file);
  if (*offset > available - bytes) {
    fail(fmt::format("needs {} bytes at offset {} of '{}', which has only {}", bytes, *offset, location,
                     available));
  }
  return read_file_part(file, *offset, bytes);
}

Tensor TensorDecoder::decode(const onnx::TensorProto& proto, const Location& where, bool is_port) {
  where_ = where;
  subject_ = proto.name().empty() ? "the tensor" : fmt::format("tensor '{}'", proto.name());
  const ElementType& type = element_type(proto.data_type(), subject_, where);
  const Shape shape(proto.dims().begin(), proto.dims().end());
  check_shape(shape, where, subject_);
  const int64_t bytes = element_count(shape) * type.stored.bytes;

  const bool is_external = proto.data_location() == onnx::TensorProto::EXTERNAL;
  const std::string gathered = is_external ? read_external(proto, bytes) : pack_listed(proto, type);
  if (!is_external && !gathered.empty() && !proto.raw_data().empty()) {
    fail("has its elements both as a list and as raw data");
  }
  const std::string& raw = is_external || proto.raw_data().empty() ? gathered : proto.raw_data();
  if (std::ssize(raw) != bytes) {
    fail(fmt::format("is {} {} and so needs {} bytes, but it has {}", format_shape(shape), type.name, bytes,
                     raw.size()));
  }
  Tensor tensor(is_port ? type.get_port_type() : type.held_as, shape);
  decode_elements(raw, type.stored, tensor, subject_, where);
  return tensor;
}

}  // namespace convc::importer
