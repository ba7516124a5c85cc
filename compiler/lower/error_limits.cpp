#include "lower/error_limits.h"

#include "graph/quantization.h"
#include "passes/passes.h"

namespace convc {

CompileOptions with_error_limits(const Graph& whole, CompileOptions options) {
  options.error_limits = std::make_shared<ErrorLimits>();
  // Beside a rounding to 8 bits, those of floats do not count.
  if (!may_magnify_errors(whole) || rounds_to_8_bits(whole)) return options;

  // An evaluation centres each convolution's result, which a norm of its own would undo.
  Graph folded = whole;
  lower_transposed_convs(folded);
  simplify_views(folded);
  fold_batch_norm(folded);
  // Reproducible math goes by the shapes alone, and unrolled code has little to gain.
  const bool may_evaluate = !options.reproducible && !options.unroll_fully;
  options.error_limits = std::make_shared<ErrorLimits>(find_error_limits(folded, may_evaluate));
  return options;
}

}  // namespace convc
