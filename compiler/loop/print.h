// The loop IR as text, for traces and messages. It prints ill-formed programs too.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "loop/ir.h"

namespace convc::loop {

std::string to_string(const Program& program);

// One line, so a loop comes without its body.
std::string to_string(const Function& function, const Statement& statement);

// These two are spelt as in C.
std::string to_string(const Index& index, const std::function<std::string(IntegerId)>& name);
std::string_view to_string(Comparison comparison);

}  // namespace convc::loop
