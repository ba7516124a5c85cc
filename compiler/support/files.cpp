#include "support/files.h"

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <system_error>

#include <unistd.h>

#include "support/error.h"

namespace convc {
namespace {

namespace fs = std::filesystem;

Error file_error(const fs::path& path, const std::string& action, std::error_code cause) {
  return {{.file = path.string()}, "cannot " + action + ": " + cause.message()};
}

std::error_code last_system_error() {
  return {errno, std::generic_category()};
}

}  // namespace

std::string read_file(const fs::path& file) {
  return read_file_part(file, 0, size_of_file(file));
}

int64_t size_of_file(const fs::path& file) {
  std::error_code cause;
  const auto size = fs::file_size(file, cause);
  if (cause) throw file_error(file, "read the file", cause);
  return static_cast<int64_t>(size);
}

std::string read_file_part(const fs::path& file, int64_t offset, int64_t count) {
  std::string part(count, '\0');
  read_file_part(file, offset, std::as_writable_bytes(std::span(part)));
  return part;
}

void read_file_part(const fs::path& file, int64_t offset, std::span<std::byte> target) {
  std::ifstream stream(file, std::ios::binary);
  if (stream.seekg(offset).read(reinterpret_cast<char*>(target.data()), std::ssize(target))) return;
  if (stream.eof()) throw Error({.file = file.string()}, "the file became shorter while it was read");
  throw file_error(file, "read the file", last_system_error());
}

void write_file(const fs::path& file, std::string_view contents) {
  std::ofstream stream(file, std::ios::binary);
  stream.write(contents.data(), static_cast<std::streamsize>(contents.size()));
  stream.close();  // a full disk may show only now
  if (!stream) throw file_error(file, "write the file", last_system_error());
}

TemporaryDirectory::TemporaryDirectory() : TemporaryDirectory(fs::temp_directory_path()) {}

TemporaryDirectory::TemporaryDirectory(const fs::path& parent) {
  std::string name = (parent / ".convc-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) {
    throw file_error(parent, "make a temporary folder here", last_system_error());
  }
  path_ = name;
}

TemporaryDirectory::~TemporaryDirectory() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace convc
