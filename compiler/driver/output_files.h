// Writes a command's files, all of them or none.
#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace convc {

struct OutputFiles {
  struct File {
    std::filesystem::path path;
    std::string bytes;
  };
  std::vector<File> files;  // they appear in this order, and the files that they replace go in the reverse
  // Lists earlier output beside the files, to be removed. It is called when no other convc can change that.
  std::function<std::vector<std::filesystem::path>()> find_stale;
};

// Writes each file beside its place, making folders as needed, and then renames them all. After an Error or a
// signal that can be caught, everything is as it was. After a kill some files may be missing, but old and new
// ones are never there together. None of the `inputs` is ever replaced or removed.
void write_output_files(const OutputFiles& output, std::span<const std::filesystem::path> inputs);

// Throws an Error if something is there that is no regular file, or is one of the `inputs`.
void require_replaceable(const std::filesystem::path& file, std::span<const std::filesystem::path> inputs);

// Whether the file is there, and says that convc wrote it.
bool is_generated(const std::filesystem::path& file);

// For a file whose name the user did not choose, and so may have given to one of their own: throws an Error
// if it has contents that convc did not write.
void protect_handwritten(const std::filesystem::path& file, const std::string& help);

}  // namespace convc
