// The inputs of an 8-bit convolution, as the target's dot product wants them.
//
// A dot product takes several consecutive terms at once, of one type. So each tile's windows are first copied
// to scratch space, one row of terms for each pixel, where all the filters of a block then read them.
#pragma once

#include <optional>

#include "lower/kernel.h"
#include "lower/microkernel.h"

namespace convc::lower {

class IntegerTerms {
 public:
  // `terms` leads from a window's first element to each of its terms, in the order of the sum.
  IntegerTerms(Kernel& kernel, const IntegerDot& dot, const Tensor& weights, const Layout& terms);

  // Copies the window that starts at `corner` for this row of the tile.
  void gather(int64_t row, const Index& corner) const;
  // Has the product read the copies.
  void supply(TileProduct& product) const;
  // The convolution's results from the product's sums, for the filters that `at` runs along.
  Val correct_sums(Val sums, const Lanes& at) const;

 private:
  Val as_scratch_element(Val bytes) const;

  Builder& b_;
  IntegerDot dot_;
  loop::BufferId input_;
  loop::BufferId scratch_;
  Index start_;  // of this share's scratch space
  int64_t depth_;
  Layout runs_;  // the terms are runs of adjacent bytes, each of which starts here
  int64_t run_ = 1;
  int64_t widest_copy_;
  std::optional<View> corrections_;  // for each filter, where the copy shifts the inputs
};

}  // namespace convc::lower
