// The steps that a random graph grows by. Each adds a few nodes that read x, or gives nothing if it cannot.
#pragma once

#include <optional>
#include <vector>

#include "graph/window.h"
#include "tests/property/draft.h"

namespace convc::test {

using Result = std::optional<ValueId>;

struct Step {
  int weight = 1;  // how often it is drawn
  Result (*add)(Draft& draft, ValueId x) = nullptr;
};

// Convolutions and pools, alone and in the blocks that networks are made of.
std::vector<Step> window_steps();
// Everything else.
std::vector<Step> tensor_steps();

struct Grouping {
  int64_t groups = 1;
  int64_t filters = 1;
};

// The same on every axis, as in most networks.
Window square_window(const Shape& input, WindowAxis axis, PaddingRule rule = PaddingRule::Same);
Window draw_window(Random& random, const Shape& input);
Grouping draw_grouping(Random& random, int64_t channels);
// From 1 to 70: often few, and often at the edge of a vector.
int64_t draw_channels(Random& random);
Fill draw_fill(Random& random);
ValueId add_activation(Draft& draft, ValueId x);
ValueId add_batch_norm(Draft& draft, ValueId x);
// Keeps the result about as large as x, or smaller.
ValueId draw_weights(Draft& draft, ValueId x, const Shape& shape, int64_t terms);

}  // namespace convc::test
