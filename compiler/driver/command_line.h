// How each command and its options are spelt.
#pragma once

#include "driver/commands.h"

namespace convc {

// Bad usage is thrown as an Error, like a command's own failures.
ExitStatus parse_and_execute(int argc, char** argv);

}  // namespace convc
