// Compares a computed tensor with an expected one, element by element.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "graph/tensor.h"

namespace convc {

struct Comparison {
  struct Element {
    Shape index;
    std::string actual;  // as text, since a double cannot hold every int64
    std::string expected;
    double error = 0;  // infinite where a NaN or an infinity has no match
  };

  std::string mismatch;  // says how the types or the shapes differ; no element is compared then
  int64_t failures = 0;  // elements whose error exceeds their limit
  Element worst;         // has the largest ratio of error to limit
  double limit = 0;      // of `worst`

  bool passed() const { return mismatch.empty() && failures == 0; }
};

// The largest error allowed at a row-major index. It is called only where the expected value is finite.
using ErrorLimit = std::function<double(int64_t index)>;

// A NaN matches only a NaN, and an infinity only the same infinity, whatever the limit.
Comparison compare_elements(const Tensor& actual, const Tensor& expected, const ErrorLimit& get_limit);

// One limit for the whole tensor: relative * max|expected| + absolute, over the finite elements. It suits
// data of one scale. For a limit on each element, see tools/tolerances.h.
struct Tolerance {
  double relative = 1e-4;
  double absolute = 1e-6;
};

Comparison compare(const Tensor& actual, const Tensor& expected, const Tolerance& tolerance = {});

// One line: the worst element's error and limit, and on failure its index and values.
std::string to_string(const Comparison& comparison);

}  // namespace convc
