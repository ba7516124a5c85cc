#include "support/lfs_pointer.h"

#include "support/error.h"
#include "support/files.h"

namespace convc {

bool is_lfs_pointer(const std::filesystem::path& file) {
  constexpr uintmax_t largest_pointer = 1024;
  std::error_code unreadable;
  if (std::filesystem::file_size(file, unreadable) > largest_pointer || unreadable) return false;
  return read_file(file).starts_with("version https://git-lfs.");
}

void refuse_lfs_pointer(const std::filesystem::path& file) {
  if (!is_lfs_pointer(file)) return;
  throw Error({.file = file.string()}, "this is a Git LFS pointer, not the file that it stands for",
              lfs_help);
}

}  // namespace convc
