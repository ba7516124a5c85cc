// Files, and folders that clean up after themselves. A failure is an Error that names the path.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace convc {

// Only a regular file is read, since a pipe or a device may never end.
std::string read_file(const std::filesystem::path& file);
int64_t size_of_file(const std::filesystem::path& file);

// The file must have all of these bytes.
std::string read_file_part(const std::filesystem::path& file, int64_t offset, int64_t count);
void read_file_part(const std::filesystem::path& file, int64_t offset, std::span<std::byte> target);

// Writes in place, so a failure may leave part of the file.
void write_file(const std::filesystem::path& file, std::string_view contents);

// A new, private folder, which is removed with all that it holds.
class TemporaryDirectory {
 public:
  TemporaryDirectory();  // in the system's temporary folder
  explicit TemporaryDirectory(const std::filesystem::path& parent);
  ~TemporaryDirectory();
  TemporaryDirectory(const TemporaryDirectory&) = delete;
  TemporaryDirectory& operator=(const TemporaryDirectory&) = delete;

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace convc
