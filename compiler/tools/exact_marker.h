// The file that marks a golden case as exact: recorded from kernels with --math reproducible, and unchanged
// since. Users keep these files, so docs/goldens.md fixes the format, and every later release must read it.
#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace convc {

constexpr std::string_view exact_marker_name = "reproducible.json";

// What the outputs came from. The release and the digests only help to explain a failure.
struct Provenance {
  std::string release;                     // "convc 0.1.0"
  std::vector<std::string> model_digests;  // of each of the model's files, in the order of reading
  bool optimize_size = false;              // which changes the algorithms, and so the bits
  bool constant_time = false;              // likewise
};

// "convc 0.2.0"
std::string get_release_name();

// This release, and the files as they are now.
Provenance current_provenance(std::span<const std::filesystem::path> model_files, bool optimize_size,
                              bool constant_time);

// `tensor_files` holds the bytes of each .pb file in the case, by name.
std::string exact_marker_text(const std::map<std::string, std::string>& tensor_files,
                              const Provenance& provenance);

// Throws an Error unless the case's folder has a marker that lists just these files, with their present
// bytes.
Provenance verify_exact_marker(const std::filesystem::path& folder,
                               std::span<const std::filesystem::path> tensor_files);

}  // namespace convc
