// A product of two matrices that are both known only at run time.
#include "graph/infer.h"
#include "lower/kernel.h"
#include "lower/microkernel.h"
#include "lower/nest.h"

namespace convc::lower {

void emit(Kernel& kernel, const MatrixProduct& matrix_product) {
  Builder& b = kernel.b;
  const int lanes = kernel.target.lanes;
  const Shape output = kernel.epilogue.output.layout.shape();
  const int columns_axis = rank(output) - 1;
  const int rows_axis = columns_axis - 1;
  const View& left = kernel.inputs[0];
  const View& right = kernel.inputs[1];
  const DType element = common_type(get_loaded_type(b, left.buffer), get_loaded_type(b, right.buffer));

  std::vector<Tiling> tilings;
  tilings.reserve(output.size());
  for (int axis = 0; axis < rows_axis; ++axis) tilings.push_back({"matrix", output[axis]});
  tilings.push_back({"row", output[rows_axis], matrix_product.tile.rows});
  tilings.push_back({"column", output[columns_axis], matrix_product.tile.columns(lanes)});

  for_each_result_tile(b, tilings, [&](const Spans& spans) {
    const Span& rows = spans[rows_axis];
    std::vector<Lanes> vectors = vectors_of(spans[columns_axis], starts_of(spans), columns_axis, lanes);
    TileProduct product =
        product_across(rows.count, spans[columns_axis].count, {left.layout.extent(columns_axis)}, lanes);
    product.element = element;
    vectors.back() = whole_vector(vectors.back(), product.lanes, output[columns_axis]);

    // An axis of size 1 ignores its coordinate, which is how the leading axes broadcast.
    product.scalar = [&](int64_t row, const Term& term) {
      Position position = starts_of(spans);
      position[rows_axis] += row;
      position[columns_axis] = term.number;
      return b.convert(load_exact(b, left, {position}), element);
    };
    product.vector = [&](int64_t v, const Term& term) {
      Lanes source = vectors[v];
      source.first[rows_axis] = term.number;
      return b.convert(load_exact(b, right, source), element);
    };

    const TileSums sums = multiply_tile(b, product);
    std::vector<Result> results;
    for (int64_t row = 0; row < rows.count; ++row) {
      for (size_t v = 0; v < vectors.size(); ++v) {
        vectors[v].first[rows_axis] = rows.start + row;
        results.push_back({vectors[v], sums[row][v]});
      }
    }
    kernel.epilogue.store(b, results);
  });
}

}  // namespace convc::lower
