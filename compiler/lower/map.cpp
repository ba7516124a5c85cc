// Elementwise work and copies, and the borders, which are copies within one tensor.
#include "lower/kernel.h"
#include "lower/nest.h"
#include "schedule/space.h"

namespace convc::lower {
namespace {

// With no source, the results are `fill`.
void map_elements(Kernel& kernel, std::optional<View> source, float fill, Epilogue epilogue) {
  constexpr int vectors_per_turn = 4;
  Builder& b = kernel.b;
  const int lanes = kernel.target.lanes;

  std::vector<Layout*> layouts = epilogue.layouts();
  if (source) layouts.push_back(&source->layout);
  simplify_together(layouts);
  std::vector<Layout> loaded;
  for (size_t i = 1; i < layouts.size(); ++i) loaded.push_back(*layouts[i]);
  const Layout& stored = epilogue.output.layout;
  const int unroll = lanes == 1 ? 1 : vectors_per_turn;
  const int axis = choose_vector_axis(loaded, {&stored, 1}, lanes, unroll);

  const DType fill_type = get_loaded_type(b, epilogue.output.buffer);
  compute_each_vector(b, epilogue, axis, lanes, unroll, [&](const Lanes& at) {
    return source ? load_exact(b, *source, at) : b.constant(fill, {fill_type, lanes_for(at.count)});
  });
}

}  // namespace

void emit(Kernel& kernel, const Map& /*map*/) {
  map_elements(kernel, kernel.inputs[0], 0, kernel.epilogue);
}

void emit(Kernel& kernel, const Border& border) {
  const View& padded = kernel.epilogue.output;
  const auto view_of = [&](Layout region) {
    region.offset += padded.layout.offset;
    return View{padded.buffer, region};
  };
  for (const Border::Region& region : border.regions) {
    const std::optional<View> source = region.from ? std::optional(view_of(*region.from)) : std::nullopt;
    map_elements(kernel, source, border.value, {.output = view_of(region.to)});
  }
}

}  // namespace convc::lower
