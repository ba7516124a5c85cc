// Draws a graph and its inputs from a seed.
#pragma once

#include "tests/property/draft.h"

namespace convc::test {

Example random_graph(uint64_t seed);

// Of 8-bit layers. Each of its bytes has one right value.
Example random_quantized_graph(uint64_t seed);
constexpr uint64_t quick_quantized_seeds = 120;

Shape draw_input_shape(Random& random, bool large);

}  // namespace convc::test
