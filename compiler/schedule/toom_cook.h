// Toom-Cook (Winograd) convolution along one axis: F(m, r) gives m outputs of an r-tap filter for m + r - 1
// products instead of m * r.
//
// Each product belongs to a point, and the last to infinity. For the point p, let N(x) be the product of
// (x - q) over the other finite points q. Then
//   the input is filtered by the coefficients of N,
//   the weights are a polynomial, taken at p and divided by N(p),
//   and output i adds the product times p^i.
// With m = 1 there is nothing to save, and all three are the identity or a plain sum.
#pragma once

#include <cstdint>
#include <vector>

namespace convc {

struct ToomCook {
  using Matrix = std::vector<std::vector<double>>;
  static constexpr int64_t most_products = 10;

  int64_t outputs = 1;
  int64_t taps = 1;

  int64_t products() const { return outputs + taps - 1; }
  bool is_identity() const { return outputs == 1; }

  // The finite points: pairs of opposite sign, then zero if their number is odd. The first pair is 1 and -1.
  std::vector<double> points() const;
  // The roots of N for one product.
  std::vector<double> input_roots(int64_t product) const;

  Matrix weight_matrix() const;  // products x taps
  Matrix output_matrix() const;  // outputs x products

  // How many times larger rounding errors are than in direct convolution, for independent data.
  double error_growth() const;

  bool operator==(const ToomCook&) const = default;
};

}  // namespace convc
