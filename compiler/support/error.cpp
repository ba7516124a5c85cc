#include "support/error.h"

#include <utility>

namespace convc {

Error::Error(Location where, const std::string& message, std::string help)
    : std::runtime_error(message), where_(std::move(where)), help_(std::move(help)) {}

void ensure(bool holds, std::string_view invariant) {
  if (!holds) throw InternalError("broken invariant: " + std::string(invariant));
}

}  // namespace convc
