// The stub that Git leaves in place of a large file that was not fetched.
#pragma once

#include <filesystem>

namespace convc {

constexpr const char* lfs_help = "fetch the file with `git lfs pull`";

// A file that is missing is left for its reader to report.
bool is_lfs_pointer(const std::filesystem::path& file);
void refuse_lfs_pointer(const std::filesystem::path& file);

}  // namespace convc
