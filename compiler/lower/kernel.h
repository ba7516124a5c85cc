// What the code that writes one step's function has to work with.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "lower/epilogue.h"
#include "lower/view.h"
#include "schedule/algorithm.h"
#include "support/target.h"

namespace convc::lower {

// Weights in a kernel's own order. Each tensor is packed once for each recipe, however many bands read it.
struct PackedWeights {
  const Tensor* source = nullptr;
  std::vector<int64_t> recipe;  // every other number that `pack` depends on
  std::function<Tensor()> pack;
  std::string name = "weights";  // of the buffer; tensors of different names are packed separately
};

struct Kernel {
  Builder& b;
  const Target& target;
  std::vector<View> inputs;
  Epilogue epilogue;
  loop::BufferId scratch = 0;  // if the algorithm asks for any
  Index scratch_start;         // of the running share's part
  // Each adds a tensor to the program's weights, and a buffer for it to the function.
  std::function<loop::BufferId(const std::string& name, const Tensor&)> add_constants;
  std::function<loop::BufferId(const PackedWeights&)> add_weights;
};

// One for each algorithm.
void emit(Kernel& kernel, const Map& map);
void emit(Kernel& kernel, const Border& border);
void emit(Kernel& kernel, const DirectConv& direct);
void emit(Kernel& kernel, const WideConv& wide);
void emit(Kernel& kernel, const FastConv& fast);
void emit(Kernel& kernel, const Sweep& sweep);
void emit(Kernel& kernel, const Reduction& reduction);
void emit(Kernel& kernel, const MatrixProduct& product);
void emit(Kernel& kernel, const Resize& resize);
void emit(Kernel& kernel, const Gather& gather);

}  // namespace convc::lower
