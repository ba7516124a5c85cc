#include "backend/cpp/square_root.h"

#include <numeric>
#include <vector>

#include <fmt/format.h>

namespace convc::cpp_backend {
namespace {

// Every width is built on this one.
constexpr int base_root_lanes = 4;
constexpr std::string_view base_root = R"(
INLINE F32x4 square_root(F32x4 x) {
#if defined(__SSE__)
  return __builtin_ia32_sqrtps(x);
#elif defined(__aarch64__)
  __asm__("fsqrt %0.4s, %0.4s" : "+w"(x));
  return x;
#else
  return F32x4{__builtin_sqrtf(x[0]), __builtin_sqrtf(x[1]), __builtin_sqrtf(x[2]), __builtin_sqrtf(x[3])};
#endif
}
)";

std::string lane_list(int first, int count) {
  std::vector<int> lanes(count);
  std::iota(lanes.begin(), lanes.end(), first);
  return fmt::to_string(fmt::join(lanes, ", "));
}

std::string wide_root(int lanes) {
  const int half = lanes / 2;
  std::string body = fmt::format(R"(  const F32x{} low = square_root(__builtin_shufflevector(x, x, {}));
  const F32x{} high = square_root(__builtin_shufflevector(x, x, {}));
  return __builtin_shufflevector(low, high, {});
)",
                                 half, lane_list(0, half), half, lane_list(half, half), lane_list(0, lanes));
  if (lanes == 8) {
    body = "#ifdef __AVX__\n  return __builtin_ia32_sqrtps256(x);\n#else\n" + body + "#endif\n";
  } else if (lanes == 16) {
    body = "#ifdef __AVX512F__\n  __asm__(\"vsqrtps %0, %0\" : \"+v\"(x));\n  return x;\n#else\n" + body +
           "#endif\n";
  }
  return fmt::format("\nINLINE F32x{0} square_root(F32x{0} x) {{\n{1}}}\n", lanes, body);
}

std::string narrow_root(int lanes) {
  if (lanes == 1) return "\nINLINE float square_root(float x) {\n  return square_root(F32x4{x})[0];\n}\n";
  return R"(
INLINE F32x2 square_root(F32x2 x) {
  const F32x4 roots = square_root(F32x4{x[0], x[1]});
  return F32x2{roots[0], roots[1]};
}
)";
}

}  // namespace

std::set<int> square_root_widths(int lanes) {
  std::set<int> widths{base_root_lanes, lanes};
  for (int half = lanes / 2; half > base_root_lanes; half /= 2) widths.insert(half);
  return widths;
}

std::string define_square_roots(const std::set<int>& widths) {
  if (widths.empty()) return {};
  std::string text(base_root);
  for (const int lanes : widths) {
    if (lanes < base_root_lanes) text += narrow_root(lanes);
    if (lanes > base_root_lanes) text += wide_root(lanes);
  }
  return text;
}

}  // namespace convc::cpp_backend
