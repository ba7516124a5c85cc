// The error for an input that lacks the size of just one axis, which a stream can do without.
#pragma once

#include <string>
#include <utility>

#include "support/error.h"
#include "support/shape.h"

namespace convc {

struct OpenAxis {
  std::string input;
  Shape shape;  // with any size for that axis
  int axis = 0;
};

struct OpenAxisError : Error {
  OpenAxisError(const Error& error, OpenAxis axis) : Error(error), open(std::move(axis)) {}
  OpenAxis open;
};

}  // namespace convc
