// An inspection as one HTML page, which runs no script and loads nothing.
#pragma once

#include <string>

#include "tools/inspection.h"

namespace convc {

std::string inspect_page(const Inspection& inspection);

}  // namespace convc
