// Which elements a nearest Resize and a backward Slice pick. The expected values are ONNX Runtime's.
#include <limits>
#include <numeric>
#include <string>

#include "tests/onnx/model_file.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

// Input "x" holds its own indices.
void add_index_input(ModelFile& model, int64_t size) {
  Floats indices(size);
  std::iota(indices.begin(), indices.end(), 0.0F);
  model.input("x", {size}, indices);
}

TEST_CASE("nearest Resize computes its coordinates in float32", "[onnx]") {
  struct Row {
    std::string coordinates, rounding;
    int64_t input_size, output_size, output_index;
    float expected;
  };
  const Row row = GENERATE(values<Row>({
      {"asymmetric", "floor", 14, 1080, 540, 6},
      {"asymmetric", "ceil", 14, 38, 19, 8},
      {"half_pixel", "floor", 7, 1, 0, 2},
      {"half_pixel", "round_prefer_floor", 36, 21, 17, 30},
      {"half_pixel", "round_prefer_ceil", 30, 9, 7, 24},
      {"tf_half_pixel_for_nn", "floor", 14, 1, 0, 6},
      {"half_pixel_symmetric", "floor", 3, 1, 0, 0},
      {"half_pixel", "round_prefer_floor", 14, 19, 9, 6},
  }));
  INFO(row.coordinates << ", " << row.rounding << ", " << row.input_size << " to " << row.output_size);
  ModelFile model(19);
  add_index_input(model, row.input_size);
  model.integers("sizes", {1}, {row.output_size});
  model.node("Resize", {"x", "", "", "sizes"}, {"y"},
             {{"coordinate_transformation_mode", row.coordinates}, {"nearest_mode", row.rounding}});
  CHECK(model.run().values[row.output_index] == row.expected);
}

TEST_CASE("a Resize that keeps the shape is a copy", "[onnx]") {
  ModelFile model(19);
  add_index_input(model, 4);
  model.floats("scales", {1}, {1.2F});
  model.node("Resize", {"x", "", "scales"}, {"y"}, {{"mode", std::string(GENERATE("nearest", "linear"))}});
  CHECK(model.run() == Array{{4}, {0, 1, 2, 3}});
}

TEST_CASE("a backward Slice clamps its bounds", "[onnx]") {
  using Limits = std::numeric_limits<int64_t>;
  struct Row {
    int64_t start, end, step;
    Floats expected;
  };
  const Row row = GENERATE(values<Row>({
      {-1, Limits::min(), -1, {4, 3, 2, 1, 0}},
      {-1, Limits::min() + 1, -2, {4, 2, 0}},
      {-1, Limits::max(), -1, {4, 3, 2, 1, 0}},
      {3, 2147483647, -2, {3, 1}},
      {3, 2147483646, -1, {}},
      {100, 1, -1, {4, 3, 2}},
      {-100, -200, -1, {0}},
      {3, -1, -1, {}},
      {Limits::max(), Limits::min(), Limits::min(), {4}},
  }));
  INFO(row.start << ":" << row.end << ":" << row.step);
  ModelFile model;
  add_index_input(model, 5);
  model.integers("start", {1}, {row.start}).integers("end", {1}, {row.end}).integers("step", {1}, {row.step});
  CHECK(model.node("Slice", {"x", "start", "end", "", "step"}, {"y"}).run().values == row.expected);
}

}  // namespace
}  // namespace convc::test
