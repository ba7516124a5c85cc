// Reads a protobuf message from a file.
#pragma once

#include <filesystem>
#include <string_view>

#include <google/protobuf/message.h>

namespace convc::importer {

// `kind` says in an error what the file should have been: "an ONNX model".
void parse_file(const std::filesystem::path& file, google::protobuf::Message& message, std::string_view kind);

}  // namespace convc::importer
