#include "frontend/onnx/wire.h"

#include <fstream>
#include <limits>

#include <fmt/core.h>
#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/io/zero_copy_stream_impl.h>
#include <onnx/onnx_pb.h>

#include "support/error.h"
#include "support/files.h"
#include "support/lfs_pointer.h"
#include "support/limits.h"

namespace convc::importer {
namespace {

namespace fs = std::filesystem;
namespace protobuf = google::protobuf;

// Walks a file's records and keeps none of them. An empty one is two bytes in the file and hundreds in
// memory, so they are counted before they are parsed. A truncated file shows at its first long record.
class Outline {
 public:
  Outline(std::istream& file, int size, Location where)
      : stream_(&file), input_(&stream_), where_(std::move(where)) {
    input_.PushLimit(size);
  }

  bool skip_message(const protobuf::Descriptor& type) {
    if (&type == onnx::NodeProto::descriptor()) count(nodes_, limits::nodes, "nodes");
    while (input_.BytesUntilLimit() > 0) {
      if (!skip_field(type, input_.ReadTag())) return false;
    }
    return true;
  }

 private:
  enum WireType : uint8_t { Varint = 0, EightBytes = 1, Record = 2, FourBytes = 5 };

  bool skip_field(const protobuf::Descriptor& type, uint32_t tag) {
    const int number = static_cast<int>(tag >> 3);
    if (number == 0) return false;
    uint64_t ignored = 0;
    switch (tag & 7) {
      case Varint: return input_.ReadVarint64(&ignored);
      case EightBytes: return input_.Skip(8);
      case FourBytes: return input_.Skip(4);
      case Record: return skip_record(type.FindFieldByNumber(number));
      default: return false;
    }
  }

  bool skip_record(const protobuf::FieldDescriptor* field) {
    count(records_, limits::onnx_records, "records");
    int size = 0;
    if (!input_.ReadVarintSizeAsInt(&size) || size > input_.BytesUntilLimit()) return false;
    if (field == nullptr || field->message_type() == nullptr) return input_.Skip(size);

    const auto [outer, depth_left] = input_.IncrementRecursionDepthAndPushLimit(size);
    if (depth_left < 0) {
      throw Error(where_, fmt::format("the file's records are nested past the limit of {} deep",
                                      protobuf::io::CodedInputStream::GetDefaultRecursionLimit()));
    }
    const bool is_whole = skip_message(*field->message_type());
    input_.PopLimit(outer);
    input_.DecrementRecursionDepth();
    return is_whole;
  }

  void count(int64_t& so_far, int64_t limit, std::string_view what) const {
    if (++so_far <= limit) return;
    throw Error(where_, fmt::format("the file has more than {} {}, which is the limit", limit, what));
  }

  protobuf::io::IstreamInputStream stream_;
  protobuf::io::CodedInputStream input_;
  Location where_;
  int64_t records_ = 0;
  int64_t nodes_ = 0;
};

}  // namespace

void parse_file(const fs::path& file, protobuf::Message& message, std::string_view kind) {
  const Location where{.file = file.string()};
  const int64_t size = size_of_file(file);
  if (size == 0) throw Error(where, fmt::format("the file is empty, so it is not {}", kind));
  if (size >= std::numeric_limits<int>::max()) {
    throw Error(where, fmt::format("the file has {} bytes, but {} has at most 2 GB", size, kind));
  }
  refuse_lfs_pointer(file);
  std::ifstream stream(file, std::ios::binary);
  // One that does not open is left for read_file to explain.
  const bool is_damaged =
      stream && !Outline(stream, static_cast<int>(size), where).skip_message(*message.GetDescriptor());
  if (is_damaged || !message.ParseFromString(read_file(file))) {
    throw Error(where, fmt::format("the file is not {}, or it is truncated or damaged", kind));
  }
}

}  // namespace convc::importer
