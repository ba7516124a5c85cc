#include "tests/support/test_files.h"

#include "tests/support/catch.h"

namespace convc::test {

std::filesystem::path source_dir() {
  return CONVC_SOURCE_DIR;
}

std::filesystem::path shared_dir() {
  return CONVC_SHARED_DIR;
}

bool skip_without_shared_dir() {
  if (std::filesystem::is_directory(shared_dir())) return false;
  skip("CONVC_SHARED_DIR does not name a folder of third-party cases");
  return true;
}

std::filesystem::path Scratch::write(const std::filesystem::path& name, std::string_view contents) const {
  std::filesystem::path file = path() / name;
  std::filesystem::create_directories(file.parent_path());
  write_file(file, contents);
  return file;
}

}  // namespace convc::test
