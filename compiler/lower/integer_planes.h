// The weights of an 8-bit fast convolution. Transformed, they would take 16 bits and be more numerous, so
// they are stored as they are, and each panel of filters is transformed into scratch space just before its
// use.
#pragma once

#include "lower/kernel.h"
#include "lower/microkernel.h"
#include "lower/panels.h"

namespace convc::lower {

// Scratch space is counted in floats, each of which holds two 16-bit integers or one 32-bit sum.
Val load_words(Builder& b, loop::BufferId scratch, const Index& index, int words, DType element);
void store_words(Builder& b, loop::BufferId scratch, const Index& index, Val value);

class IntegerPlanes {
 public:
  // The planes lie in the kernel's scratch space from `start` on.
  IntegerPlanes(Kernel& kernel, const FastConv& fast, const Packing& packing, Index start);

  void transform(const Span& filters) const;
  // Has the product read one plane of what was transformed last. The tile, of `tiles`, fetches its share of
  // the next panel.
  void supply(TileProduct& product, const Span& filters, const Index& plane, const Index& tile,
              int64_t tiles) const;
  // The convolution's results from the transformed sums.
  Val correct_sums(Val sums) const;

 private:
  Index place(const Index& plane, const Index& pair, int64_t vector) const;

  Builder& b_;
  const FastConv& fast_;
  loop::BufferId scratch_;
  Index start_;
  int64_t pairs_;  // of channels
  int64_t taps_;
  FastConvScratch sizes_;
  PackedFilters packed_;
};

}  // namespace convc::lower
