// The size rules of sliding windows.
#pragma once

#include "graph/op.h"
#include "support/error.h"

namespace convc {

enum class PaddingRule : uint8_t { Valid, Same, SameLower, SameSymmetric, Full, Causal };

// The amounts that the rule gives for this kernel, stride and dilation.
Padding resolve_padding(PaddingRule rule, const WindowAxis& axis, int64_t input);

// The overhang that rounds the output size up. A window that would start after the input is dropped.
int64_t ceil_mode_overhang(const WindowAxis& axis, int64_t input);

// These throw an Error if the window is malformed or does not fit. The two above leave that to them, and give
// zeros for a malformed window.
int64_t output_size(const WindowAxis& axis, int64_t input, const Location& where);
int64_t transposed_output_size(const WindowAxis& axis, int64_t input, const Location& where);

// Null unless the op is a convolution or a pool.
const Window* window_of(const Op& op);

}  // namespace convc
