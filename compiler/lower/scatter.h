// Stores vectors whose lanes lie far apart, as they do when a kernel's results go to another layout.
#pragma once

#include <array>
#include <vector>

#include "lower/view.h"
#include "schedule/space.h"

namespace convc::lower {

using Square = std::array<Val, transposed_square>;

// Transposes each block of four lanes across the four vectors.
Square transpose_blocks(Builder& b, const Square& rows);

struct Scattered {
  std::vector<Index> offsets;  // of each lane that is stored
  Val value;
};

// Whether even the first two lanes lie apart.
bool is_scattered(const std::vector<Index>& offsets);

// Four vectors that are neighbours in every lane are transposed, which takes a quarter of the stores.
void scatter(Builder& b, loop::BufferId buffer, const std::vector<Scattered>& vectors);

}  // namespace convc::lower
