// The ops that only move elements. They work on bytes, so that they are exact for every type.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "graph/op.h"

namespace convc::reference {

// The element that a read at `index` yields from an axis of `size` elements, or nothing if it yields no
// element.
std::optional<int64_t> source_index(int64_t index, int64_t size, Fill::Kind fill);

struct Source {
  Shape shape;
  std::span<const std::byte> bytes;
};

struct Move {
  std::vector<Source> inputs;    // those that are moved have the type of the result
  std::vector<int64_t> indices;  // a Gather's
  size_t element_bytes = 0;
  std::span<std::byte> result;  // has elements, and already holds a Pad's constant
};

void move_elements(const Reshape& reshape, const Move& move);
void move_elements(const Transpose& transpose, const Move& move);
void move_elements(const Slice& slice, const Move& move);
void move_elements(const Pad& pad, const Move& move);
void move_elements(const Concat& concat, const Move& move);
void move_elements(const Gather& gather, const Move& move);

}  // namespace convc::reference
