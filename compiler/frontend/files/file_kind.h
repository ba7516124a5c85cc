// What a file's name says that it is.
#pragma once

#include <filesystem>
#include <string>

namespace convc {

// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& file);

// Throws an Error that says how to convert the file, if its extension is that of another tool's models.
void refuse_foreign_model(const std::filesystem::path& file);

}  // namespace convc
