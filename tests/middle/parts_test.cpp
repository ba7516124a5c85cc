// The arithmetic that the schedule and the kernels stand on: layouts, Toom-Cook matrices and index division.
#include <cmath>
#include <functional>

#include "loop/builder.h"
#include "schedule/layout.h"
#include "schedule/toom_cook.h"
#include "support/error.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

// ---- Layouts ----

Layout channels_last() {
  return Layout::dense({1, 8, 4, 6}, 1);
}

std::string text_of(const std::optional<Layout>& view) {
  return view ? to_string(*view) : "no view";
}

TEST_CASE("dense layouts, transposed, broadcast and merged", "[layout]") {
  CHECK(to_string(Layout::row_major({})) == "[] + 0");
  CHECK(to_string(Layout::row_major({2, 1, 3, 4})) == "[2:12, 1, 3:4, 4:1] + 0");
  CHECK(to_string(channels_last()) == "[1, 8:1, 4:48, 6:8] + 0");
  CHECK(to_string(channels_last().transposed({0, 2, 3, 1})) == "[1, 4:48, 6:8, 8:1] + 0");
  CHECK(to_string(channels_last().broadcast({5, 8, 4, 6})) == "[5:0, 8:1, 4:48, 6:8] + 0");
  CHECK(to_string(channels_last().merged(2, 3)) == "[1, 8:1, 24:8] + 0");
  CHECK(to_string(channels_last().merged(1, 2)) == "[1, 8:1 4:48, 6:8] + 0");
}

TEST_CASE("a reshape regroups the digits, unless it would cut through one", "[layout]") {
  struct Row {
    std::string name;
    Shape shape;
    std::string expected;
  };
  const Row row = GENERATE(values<Row>({
      {"flatten", {1, 192}, "[1, 8:1 24:8] + 0"},
      {"rows join", {8, 24}, "[8:1, 24:8] + 0"},
      {"channels split", {1, 2, 4, 4, 6}, "[1, 2:4, 4:1, 4:48, 6:8] + 0"},
      {"channels join rows", {32, 6}, "[8:1 4:48, 6:8] + 0"},
      {"some channels join pixels", {2, 96}, "[2:4, 4:1 24:8] + 0"},
      {"pixels split elsewhere", {64, 3}, "[8:1 8:24, 3:8] + 0"},
      {"16 does not divide the 24 pixels", {12, 16}, "no view"},
      {"the 24 pixels do not divide 64", {3, 64}, "no view"},
  }));
  INFO(row.name);
  CHECK(text_of(channels_last().reshaped(row.shape)) == row.expected);
}

TEST_CASE("a reshape keeps the offset and the gaps of a slice", "[layout]") {
  const Layout interior = Layout::row_major({4, 6}).part(0, {1, 2}).part(1, {1, 4});
  CHECK(to_string(interior) == "[2:6, 4:1] + 7");
  CHECK(text_of(interior.reshaped({8})) == "[2:6 4:1] + 7");
  CHECK(text_of(interior.reshaped({4, 2})) == "[2:6 2:2, 2:1] + 7");
}

TEST_CASE("a slice is a view, unless it would cut through a digit", "[layout]") {
  struct Row {
    std::string name;
    Layout layout;
    Slice::Range range;
    std::string expected;
  };
  const Layout plain{{{{10, 3}}}, 100};
  const Layout digits{{{{8, 1}, {24, 8}}}};
  const Row row = GENERATE_COPY(values<Row>({
      {"a run", plain, {2, 5}, "[5:3] + 106"},
      {"every third", plain, {1, 3, 3}, "[3:9] + 103"},
      {"reversed", plain, {9, 10, -1}, "[10:-3] + 127"},
      {"one element", digits, {25, 1}, "[1] + 9"},
      {"one element repeated", digits, {25, 3, 0}, "[3:0] + 9"},
      {"whole runs of the low digit", digits, {48, 72}, "[3:1 24:8] + 2"},
      {"within one run", digits, {26, 5, 2}, "[5:16] + 17"},
      {"backwards within one run", digits, {47, 4, -1}, "[4:-8] + 185"},
      {"across the end of a run", digits, {20, 8}, "no view"},
      {"a run and a part", digits, {0, 30}, "no view"},
      {"a run's length from the middle", digits, {12, 24}, "no view"},
      {"a step that drifts through the runs", digits, {0, 24, 5}, "no view"},
  }));
  INFO(row.name);
  CHECK(text_of(row.layout.sliced(0, row.range)) == row.expected);
  CHECK(text_of(row.layout.sliced(Slice{{row.range}})) == row.expected);
  if (row.expected == "no view") CHECK_THROWS_AS(row.layout.part(0, row.range), InternalError);
}

TEST_CASE("what a layout with several digits says of itself", "[layout]") {
  const Layout layout{{{}, {{2, 100}, {3, 1}}, {{4, -10}}}, 35};
  CHECK(layout.shape() == Shape{1, 6, 4});
  CHECK(Shape{layout.stride(0), layout.stride(1), layout.stride(2)} == Shape{0, 1, -10});
  CHECK(layout.lowest() == 5);
  CHECK(layout.highest() == 137);
  CHECK(layout.is_contiguous(0));
  CHECK(layout.is_contiguous(1));
  CHECK_FALSE(layout.is_contiguous(2));
  CHECK_FALSE(layout.is_plain());
  CHECK(layout.part(1, {3, 3}).is_plain());
}

// ---- Toom-Cook ----

using Matrix = ToomCook::Matrix;

// B^T, which the kernels apply one root at a time.
Matrix input_matrix(const ToomCook& transform) {
  const int64_t size = transform.products();
  Matrix matrix(size, std::vector<double>(size));
  for (int64_t product = 0; product < size; ++product) {
    std::vector<double>& row = matrix[product];
    if (transform.is_identity()) {
      row[product] = 1;
      continue;
    }
    row[0] = 1;
    for (const double root : transform.input_roots(product)) {
      for (int64_t i = size - 1; i >= 0; --i) row[i] = (i > 0 ? row[i - 1] : 0) - root * row[i];
    }
  }
  return matrix;
}

// The textbook lists the point 0 first, and gives its product and that of infinity other signs.
TEST_CASE("F(2, 3) has the textbook's matrices", "[toom-cook]") {
  const ToomCook transform{.outputs = 2, .taps = 3};
  CHECK(transform.points() == std::vector<double>{1, -1, 0});
  CHECK(input_matrix(transform) == Matrix{{0, 1, 1, 0}, {0, -1, 1, 0}, {-1, 0, 1, 0}, {0, -1, 0, 1}});
  CHECK(transform.weight_matrix() == Matrix{{0.5, 0.5, 0.5}, {0.5, -0.5, 0.5}, {-1, 0, 0}, {0, 0, 1}});
  CHECK(transform.output_matrix() == Matrix{{1, 1, 1, 0}, {1, -1, 0, 1}});
}

// Both sides are linear in g and in d, so it is enough that they agree on each tap with each input.
double distance_from_convolution(const ToomCook& transform) {
  const Matrix a = transform.output_matrix();
  const Matrix g = transform.weight_matrix();
  const Matrix b = input_matrix(transform);
  double distance = 0;
  for (int64_t output = 0; output < transform.outputs; ++output) {
    for (int64_t tap = 0; tap < transform.taps; ++tap) {
      for (int64_t input = 0; input < transform.products(); ++input) {
        double y = 0;
        for (int64_t p = 0; p < transform.products(); ++p) y += a[output][p] * g[p][tap] * b[p][input];
        distance += std::abs(y - (input == output + tap ? 1 : 0));
      }
    }
  }
  return distance;
}

TEST_CASE("y = A^T [(G g) * (B^T d)] is convolution at every size", "[toom-cook]") {
  for (int64_t taps = 1; taps <= ToomCook::most_products; ++taps) {
    for (int64_t outputs = 1; outputs + taps - 1 <= ToomCook::most_products; ++outputs) {
      CAPTURE(outputs, taps);
      CHECK(distance_from_convolution({outputs, taps}) < 1e-10);
    }
  }
  CHECK(distance_from_convolution({.outputs = 1, .taps = 31}) == 0);
}

// ---- Division ----

using loop::Index;

// Calls the body inside a loop of i < 6, and in that one of j < 4.
void in_loops(loop::Builder& b, const std::function<void(const Index&, const Index&)>& body) {
  b.repeat("i", 6, [&](const Index& i) { b.repeat("j", 4, [&](const Index& j) { body(i, j); }); });
}

int64_t value_of(const loop::Function& function, const Index& index, int64_t i, int64_t j) {
  int64_t sum = index.constant;
  for (const auto& [id, factor] : index.terms) {
    const loop::Integer& integer = function.integers[id];
    if (const auto* quotient = std::get_if<loop::Quotient>(&integer.definition)) {
      sum += factor * (value_of(function, quotient->dividend, i, j) / quotient->divisor);
    } else if (const auto* remainder = std::get_if<loop::Remainder>(&integer.definition)) {
      sum += factor * (value_of(function, remainder->dividend, i, j) % remainder->divisor);
    } else {
      sum += factor * (integer.name == "i" ? i : j);
    }
  }
  return sum;
}

TEST_CASE("a division that the ranges decide is never computed", "[division]") {
  struct Row {
    std::string name;
    Index dividend;
    int64_t divisor;
    Index quotient, remainder;
  };
  loop::Builder b;
  in_loops(b, [&](const Index& i, const Index& j) {
    const std::vector<Row> rows = {
        {"a constant", 7, 4, 1, 3},
        {"by one", i * 3 + j, 1, i * 3 + j, 0},
        {"below the divisor", j + 1, 5, 0, j + 1},
        {"two digits", i * 4 + j, 4, i, j},
        {"with whole divisors added", i * 8 + j + 4, 4, i * 2 + 1, j},
        {"counting down", i * 8 + 7 - j, 8, i, Index(7) - j},
    };
    for (const Row& row : rows) {
      INFO(row.name);
      const auto [quotient, remainder] = b.divide(row.dividend, row.divisor);
      CHECK(quotient == row.quotient);
      CHECK(remainder == row.remainder);
    }
  });
  CHECK(b.function().integers.size() == 2);
}

TEST_CASE("a low digit stays out of a division, which is computed once and outside its loop", "[division]") {
  loop::Builder b;
  const loop::BufferId out = b.add_buffer({"out", DType::Float32, 32, true});
  in_loops(b, [&](const Index& i, const Index& j) {
    const auto [quotient, remainder] = b.divide(i * 4 + j, 8);
    const loop::Division halves = b.divide(i, 2);
    CHECK(quotient == halves.quotient);
    CHECK(remainder == halves.remainder * 4 + j);
    b.store(out, quotient * 10 + remainder, b.constant(0, {}));
    b.divide(i + j, 3);  // unused, so it goes
  });
  const loop::Function function = std::move(b).finish("f", "");
  const loop::Block& outer = std::get<loop::Loop>(function.body.at(0).kind).body;
  REQUIRE(outer.size() == 3);
  CHECK(std::holds_alternative<loop::Let>(outer[0].kind));
  CHECK(std::holds_alternative<loop::Let>(outer[1].kind));
  CHECK(std::get<loop::Loop>(outer[2].kind).body.size() == 2);
}

bool divides_exactly(int64_t i_factor, int64_t j_factor, int64_t constant, int64_t divisor) {
  loop::Builder b;
  loop::Division division;
  in_loops(b, [&](const Index& i, const Index& j) {
    division = b.divide(i * i_factor + j * j_factor + constant, divisor);
  });
  for (int64_t i = 0; i < 6; ++i) {
    for (int64_t j = 0; j < 4; ++j) {
      const int64_t dividend = i * i_factor + j * j_factor + constant;
      if (value_of(b.function(), division.quotient, i, j) != dividend / divisor) return false;
      if (value_of(b.function(), division.remainder, i, j) != dividend % divisor) return false;
    }
  }
  return true;
}

TEST_CASE("a simplified division has the value of the plain one", "[division]") {
  const int64_t i_factor = GENERATE(-4, 1, 4, 6, 12);
  const int64_t j_factor = GENERATE(-1, 0, 1, 2, 3);
  // From the least constant that keeps every dividend from being negative.
  for (int64_t constant = 23; constant < 35; ++constant) {
    for (int64_t divisor = 1; divisor <= 24; ++divisor) {
      CAPTURE(i_factor, j_factor, constant, divisor);
      REQUIRE(divides_exactly(i_factor, j_factor, constant, divisor));
    }
  }
}

}  // namespace
}  // namespace convc::test
