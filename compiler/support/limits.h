// The sizes past which convc refuses a model. docs/guarantees.md lists them.
#pragma once

#include <cstdint>

namespace convc::limits {

// The limits on work are lower under a fuzzer, so that a slow or large run always means a missing check.
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
constexpr int64_t work_divisor = 500;
#else
constexpr int64_t work_divisor = 1;
#endif

constexpr int64_t spec_bytes = int64_t{16} << 20;
constexpr int64_t spec_depth = 64;
constexpr int64_t spec_aliased_values = 1'000'000 / work_divisor;  // what YAML aliases may add to a spec
// The text that blocks, repeats and aliases may add, were they written out.
constexpr int64_t spec_expanded_bytes = (int64_t{32} << 20) / work_divisor;
constexpr int64_t nodes = 100'000 / work_divisor;
constexpr int64_t rank = 8;
constexpr int64_t tensor_elements = (int64_t{1} << 31) - 1;
constexpr int64_t packed_weight_bytes = 1'500'000'000 / work_divisor;  // linkers fail at 2 GB
// All the constants that are computed from others, which leaves room to rearrange each weight twice or so.
constexpr int64_t folded_bytes = 4'000'000'000 / work_divisor;
constexpr int64_t folding_steps = 10'000'000'000 / work_divisor;  // the arithmetic that computes them
// The indices and taps that gathers, scatters, ranges and resizes list, one by one.
constexpr int64_t table_entries = (int64_t{1} << 25) / work_divisor;
constexpr int64_t onnx_records = 4'000'000 / work_divisor;  // the messages and strings in a file
constexpr int64_t onnx_depth = 64;                          // of functions and branches inside each other
// The names and attributes of an ONNX model once its functions are written out.
constexpr int64_t onnx_expanded_bytes = (int64_t{256} << 20) / work_divisor;
constexpr int64_t unrolled_multiply_adds = 200'000;  // under --unroll full

}  // namespace convc::limits
