// The fuzz targets: one for each way in which a file enters convc. docs/guarantees.md says how to run them.
#pragma once

#include <filesystem>
#include <random>
#include <string>
#include <string_view>
#include <vector>

namespace convc::fuzz {

struct Target {
  std::string_view name;
  // Saves the bytes in `folder`, and reads them as a command would.
  void (*read)(const std::filesystem::path& folder, std::string_view bytes);
  // The project's own files of this kind.
  std::vector<std::string> (*seeds)();
  // A change that keeps to the format's syntax, which random bytes seldom do. Null if they are enough.
  std::string (*mutate)(std::string bytes, std::mt19937& random) = nullptr;
};

const std::vector<Target>& targets();

// Whether the target took the bytes. A refusal is an Error that names a file, and any other exception is a
// finding.
bool accepts(const Target& target, std::string_view bytes);

}  // namespace convc::fuzz
