// How an error is shown.
#pragma once

#include <string>

#include "support/error.h"

namespace convc {

// The place and the message, then the source line with a caret if there is one, then the help.
std::string format_error(const Error& error);

}  // namespace convc
