// Direct convolution for the Winograd tiles that the guard rejects, from a second, untransformed copy of the
// weights.
#pragma once

#include <functional>
#include <vector>

#include "lower/kernel.h"
#include "lower/nest.h"

namespace convc::lower {

class DirectFallback {
 public:
  // Loads one channel of the group at one tap of the window of an output.
  using WindowReader = std::function<Val(int64_t output, const Position& tap, const Index& channel)>;

  DirectFallback(Kernel& kernel, const FastConv& fast);

  // One vector for each output. `filters` fit a vector, and count from the group's first.
  std::vector<Val> convolve(int64_t output_count, const Index& group, const Span& filters,
                            const WindowReader& read) const;

 private:
  Builder& b_;
  const Conv& conv_;
  Shape reduction_shape_;  // the taps along each axis, and then the channels
  View weights_;           // [group, reduction index, filter]
};

}  // namespace convc::lower
