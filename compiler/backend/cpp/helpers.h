// The small functions that generated kernels call.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>

#include "backend/names.h"

namespace convc::cpp_backend {

// Each may call only those before it.
enum class Helper : uint8_t {
  Load,
  Reload,
  Store,
  Splat,
  Rounded,
  MultiplyAdd,
  AddProduct,
  DotAdd,
  Widen,
  Narrow,
  NarrowOne,
  Max,
  Min,
  BitCast,
  DoubleSquareRoot,
  RunShares
};

std::string_view name_of(Helper helper);

// Of all the helpers, and of what they call in turn.
void reserve_helper_names(Names& names);

std::string define_helpers(const std::set<Helper>& helpers, bool generic, bool reproducible);

}  // namespace convc::cpp_backend
