#include "lower/toom_cook_transforms.h"

#include <algorithm>
#include <map>

namespace convc::lower {
namespace {

using loop::Val;
using Signal = std::vector<Val>;

// addend + scale * x, with no multiply where none is needed.
Val add_scaled(Val addend, double scale, Val x) {
  if (scale == 0) return addend;
  if (scale == 1) return addend + x;
  if (scale == -1) return addend - x;
  return multiply_add(x, x.constant(scale), addend);
}

// The polynomial x^degree - constant.
struct Factor {
  int degree = 1;
  double constant = 0;
  auto operator<=>(const Factor&) const = default;
};

// Opposite roots join into one factor. Those come first and in order, so that products share their first
// factors, and so that x^2 - 1 removes any common offset of the inputs before anything is rounded.
std::vector<Factor> factors_of(const std::vector<double>& roots) {
  const auto has_opposite = [&](double root) { return root != 0 && std::ranges::count(roots, -root) > 0; };
  std::vector<Factor> factors;
  for (const double root : roots) {
    if (has_opposite(root) && root > 0) factors.push_back({2, root * root});
  }
  for (const double root : roots) {
    if (!has_opposite(root)) factors.push_back({1, root});
  }
  return factors;
}

Signal filter(const Signal& signal, const Factor& factor) {
  Signal result;
  for (size_t i = 0; i + factor.degree < signal.size(); ++i) {
    result.push_back(add_scaled(signal[i + factor.degree], -factor.constant, signal[i]));
  }
  return result;
}

}  // namespace

std::vector<Val> transform_inputs(const ToomCook& transform, std::span<const Val> inputs) {
  std::map<std::vector<Factor>, Signal> filtered{{{}, {inputs.begin(), inputs.end()}}};
  std::vector<Val> results;
  for (int64_t product = 0; product < transform.products(); ++product) {
    std::vector<Factor> applied;
    for (const Factor& factor : factors_of(transform.input_roots(product))) {
      const Signal& before = filtered.at(applied);
      applied.push_back(factor);
      if (!filtered.contains(applied)) filtered.emplace(applied, filter(before, factor));
    }
    results.push_back(filtered.at(applied).front());
  }
  return results;
}

std::vector<Val> transform_products(const ToomCook& transform, std::span<const Val> products) {
  const ToomCook::Matrix matrix = transform.output_matrix();
  // Opposite points have equal even powers and opposite odd ones, so outputs need only their sum or
  // difference.
  const size_t paired = transform.is_identity() ? 0 : transform.points().size() / 2 * 2;
  std::vector<Val> terms(products.begin(), products.end());
  for (size_t i = 0; i < paired; i += 2) {
    terms[i] = products[i] + products[i + 1];
    terms[i + 1] = products[i] - products[i + 1];
  }

  std::vector<Val> outputs;
  for (size_t output = 0; output < matrix.size(); ++output) {
    const size_t parity = output % 2;
    Val sum = terms[parity];  // the first point is 1
    for (size_t i = 2; i < paired; i += 2) sum = add_scaled(sum, matrix[output][i], terms[i + parity]);
    for (size_t i = std::max<size_t>(paired, 1); i < terms.size(); ++i)
      sum = add_scaled(sum, matrix[output][i], terms[i]);
    outputs.push_back(sum);
  }
  return outputs;
}

}  // namespace convc::lower
