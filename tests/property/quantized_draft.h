// A random quantised graph while it grows.
//
// A rounding that goes the other way would spread through the later layers, and only a loose tolerance could
// allow for that. So each scale is chosen to keep every element further from a tie than float32 can err, or
// is a power of two with which nothing errs. Each byte then has one right value. The reference alone decides
// this.
#pragma once

#include "graph/quantization.h"
#include "tests/property/draft.h"

namespace convc::test {

struct Bytes {
  ValueId value = 0;
  Quantization quantization;
};

// What a layer computes before it is rounded.
struct Reals {
  ValueId value = 0;
  double unit = 0;       // if not 0, all are whole multiples of it
  double cancelled = 0;  // the size of terms that may cancel on the way to them
};

class QuantizedDraft {
 public:
  explicit QuantizedDraft(uint64_t seed) : draft(seed) {}

  Draft draft;
  Random& random = draft.random;
  GraphBuilder& b = draft.b;

  // Powers of two make ties, which must go to the even neighbour.
  const bool prefers_powers_of_two = random.chance(0.25);

  DType draw_type() { return random.pick({DType::UInt8, DType::Int8}); }
  double draw_zero_point(DType type);
  double draw_scale(double about);
  // At times only the two ends of the type, whose products overflow a 16-bit sum.
  Tensor draw_bytes(const Shape& shape, DType type);

  ValueId input(Tensor tensor);
  Bytes byte_input(const Shape& shape);
  Reals reals(const Bytes& bytes) {
    return {dequantize(b, bytes.value, bytes.quantization), bytes.quantization.scale};
  }

  // Calibrates a scale and a zero point. Throws an Error if no scale avoids the ties.
  Bytes rounded(const Reals& reals);

  // Keeps what the step adds, unless it throws an Error or is too large. Returns whether it was kept.
  bool attempt(const std::function<Bytes()>& step);
  const std::vector<Bytes>& results() const { return results_; }

  const Tensor& elements(ValueId id);

 private:
  double scale_without_ties(const Reals& reals, double about);

  std::map<ValueId, Tensor> elements_;  // of all but the constants
  std::vector<Bytes> results_;
};

bool is_power_of_two(double number);

}  // namespace convc::test
