// Where tests find files, and where they write them.
#pragma once

#include <filesystem>
#include <string_view>

#include "support/files.h"

namespace convc::test {

std::filesystem::path source_dir();

// The folder of third-party cases, which may be absent. A test that reads it is tagged [shared], and begins
//   if (skip_without_shared_dir()) return;
std::filesystem::path shared_dir();
bool skip_without_shared_dir();

// A folder that lasts as long as the object.
class Scratch : public TemporaryDirectory {
 public:
  // Makes the folders that `name` passes through, and returns the file's whole path.
  std::filesystem::path write(const std::filesystem::path& name, std::string_view contents) const;
};

}  // namespace convc::test
