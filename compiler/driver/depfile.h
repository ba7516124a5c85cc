// A rule that tells a build which files an output was made from.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace convc {

// In the syntax that Make, Ninja and CMake all read. Throws an Error for a path that it cannot express.
std::string depfile_rule(const std::vector<std::filesystem::path>& outputs,
                         const std::vector<std::filesystem::path>& sources);

}  // namespace convc
