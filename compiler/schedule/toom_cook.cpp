#include "schedule/toom_cook.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace convc {
namespace {

// By the number of finite points, the positive ones. Among short binary fractions, which make the input and
// output transforms exact, these let errors grow least.
constexpr std::array<std::array<double, 4>, ToomCook::most_products> magnitudes{{
    {},
    {},
    {1},
    {1},
    {1, 0.5},
    {1, 1.5},
    {1, 0.375, 1.5},
    {1, 0.5, 2},
    {1, 0.375, 0.75, 2.5},
    {1, 0.5, 2, 0.75},
}};

// 1, x, x^2 and so on. Infinity sees only the highest coefficient.
std::vector<double> powers(const std::vector<double>& points, int64_t product, int64_t count) {
  std::vector<double> result(count);
  if (product == std::ssize(points)) {
    result.back() = 1;
    return result;
  }
  double power = 1;
  for (double& entry : result) {
    entry = power;
    power *= points[product];
  }
  return result;
}

std::vector<double> polynomial_with_roots(const std::vector<double>& roots) {
  std::vector<double> coefficients{1};
  for (const double root : roots) {
    coefficients.insert(coefficients.begin(), 0);
    for (size_t i = 0; i + 1 < coefficients.size(); ++i) coefficients[i] -= root * coefficients[i + 1];
  }
  return coefficients;
}

double sum_of_squares(const std::vector<double>& values) {
  return std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
}

}  // namespace

std::vector<double> ToomCook::points() const {
  const int64_t count = products() - 1;
  std::vector<double> points;
  for (int64_t pair = 0; pair < count / 2; ++pair) {
    const double magnitude = magnitudes.at(count).at(pair);
    points.insert(points.end(), {magnitude, -magnitude});
  }
  if (count % 2 == 1) points.push_back(0);
  return points;
}

std::vector<double> ToomCook::input_roots(int64_t product) const {
  std::vector<double> roots = points();
  if (product < std::ssize(roots)) roots.erase(roots.begin() + product);
  return roots;
}

ToomCook::Matrix ToomCook::weight_matrix() const {
  Matrix matrix(products(), std::vector<double>(taps));
  if (is_identity()) {
    for (int64_t tap = 0; tap < taps; ++tap) matrix[tap][tap] = 1;
    return matrix;
  }
  const std::vector<double> finite = points();
  for (int64_t product = 0; product < products(); ++product) {
    matrix[product] = powers(finite, product, taps);
    if (product == std::ssize(finite)) continue;
    for (const double root : input_roots(product)) {
      for (double& entry : matrix[product]) entry /= finite[product] - root;
    }
  }
  return matrix;
}

ToomCook::Matrix ToomCook::output_matrix() const {
  Matrix matrix(outputs, std::vector<double>(products(), 1));
  if (is_identity()) return matrix;
  for (int64_t product = 0; product < products(); ++product) {
    const std::vector<double> column = powers(points(), product, outputs);
    for (int64_t output = 0; output < outputs; ++output) matrix[output][product] = column[output];
  }
  return matrix;
}

double ToomCook::error_growth() const {
  if (is_identity()) return 1;
  const Matrix weights = weight_matrix();
  std::vector<double> product_variances(products());
  for (int64_t product = 0; product < products(); ++product) {
    product_variances[product] =
        sum_of_squares(weights[product]) * sum_of_squares(polynomial_with_roots(input_roots(product)));
  }
  double worst = 0;
  for (const std::vector<double>& row : output_matrix()) {
    double variance = 0;
    for (size_t i = 0; i < row.size(); ++i) variance += row[i] * row[i] * product_variances[i];
    worst = std::max(worst, variance);
  }
  return std::sqrt(worst / static_cast<double>(taps));
}

}  // namespace convc
