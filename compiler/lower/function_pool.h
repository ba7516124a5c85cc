// The program's functions, of which identical layers share one.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "loop/ir.h"

namespace convc::lower {

class FunctionPool {
 public:
  // Returns the position of the function, or of an earlier one that computes the same. Only those with
  // the same `kind`, such as the text of an epilogue, are compared.
  int add(loop::Function function, std::string_view kind = {});
  std::vector<loop::Function> take() && { return std::move(functions_); }

 private:
  std::vector<loop::Function> functions_;
  std::map<std::string, std::vector<int>> positions_by_outline_;
};

}  // namespace convc::lower
