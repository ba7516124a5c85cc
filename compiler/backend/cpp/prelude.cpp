#include "backend/cpp/prelude.h"

#include <cmath>

#include <fmt/format.h>

#include "backend/cpp/square_root.h"
#include "support/error.h"

namespace convc::cpp_backend {
namespace {

constexpr std::string_view common_directives = R"text(
#if defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "Compile this file without -ffast-math and -Ofast: it relies on exact rounding, infinities and NaNs."
#endif

// No other shared object's function of the same name takes the place of one of these.
#if defined(__GNUC__) && defined(__ELF__)
#define EXPORT __attribute__((visibility("protected")))
#else
#define EXPORT
#endif
)text";

constexpr std::string_view generic_directives = R"text(
// Inlined, the kernels would keep on the stack what they pass to each other through the workspace.
#if defined(__GNUC__)
#define KERNEL __attribute__((noinline))
#else
#define KERNEL
#endif
)text";

constexpr std::string_view vector_directives = R"text(
// The kernels are already unrolled and vectorised to fill the registers. Copying loops would only add code, and
// hoisting constants or loads would spill.
#ifdef __clang__
#pragma clang fp contract(on)
#define KERNEL __attribute__((noinline, min_vector_width(512)))
#define ROLLED _Pragma("clang loop unroll(disable) vectorize(disable) interleave(disable)")
#else
#pragma GCC optimize("fp-contract=fast", "no-tree-vectorize", "no-tree-ch")
#pragma GCC optimize("no-gcse", "no-move-loop-invariants", "no-schedule-insns")
#define KERNEL __attribute__((noipa))
#define ROLLED _Pragma("GCC unroll 1")
#endif

// A tile of sums needs every register. Compilers would keep other values in them, and spill the sums.
#define LOW_REGISTERS                                                                                \
  "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10", "xmm11",  \
      "xmm12", "xmm13", "xmm14", "xmm15"
#define HIGH_REGISTERS                                                                               \
  "xmm16", "xmm17", "xmm18", "xmm19", "xmm20", "xmm21", "xmm22", "xmm23", "xmm24", "xmm25", "xmm26", \
      "xmm27", "xmm28", "xmm29", "xmm30", "xmm31"
#if defined(__x86_64__) && defined(__AVX512F__)
#define FREE_REGISTERS() __asm__ volatile("" ::: LOW_REGISTERS, HIGH_REGISTERS)
#elif defined(__x86_64__)
#define FREE_REGISTERS() __asm__ volatile("" ::: LOW_REGISTERS)
#else
#define FREE_REGISTERS()
#endif

// Only these helpers take vectors, and they are always inlined, so no calling convention is at stake.
#pragma GCC diagnostic ignored "-Wpsabi"
#define INLINE __attribute__((always_inline, unused)) inline
)text";

std::string_view vector_prefix(DType element) {
  switch (element) {
    case DType::Float32: return "F32";
    case DType::Float64: return "F64";
    case DType::UInt8:
    case DType::Bool: return "U8";
    case DType::Int8: return "I8";
    case DType::Int16: return "I16";
    case DType::Int32: return "I32";
    case DType::Int64: return "I64";
  }
  throw InternalError("unknown element type");
}

}  // namespace

Names Prelude::scope() {
  Names names;
  reserve_helper_names(names);
  for (const char* name : {"square_root", "sqrtf", "share", "pool"}) names.reserve(name);
  return names;
}

std::string Prelude::element_or_vector(std::string_view element, std::string_view prefix, int64_t bytes,
                                       int lanes) {
  has_integers_ |= element != "float";
  if (lanes == 1) return std::string(element);
  ensure(!generic_, "a program for the generic target has no vectors");
  std::string name = fmt::format("{}x{}", prefix, lanes);
  vector_types_.insert(
      fmt::format("using {} = {} __attribute__((vector_size({})));\n", name, element, bytes * lanes));
  return name;
}

std::string Prelude::type(loop::Type type) {
  const DTypeTraits element = traits(type.element);
  return element_or_vector(element.c_type, vector_prefix(type.element), element.bytes, type.lanes);
}

std::string Prelude::unsigned_type(loop::Type type) {
  const int64_t bytes = traits(type.element).bytes;
  return element_or_vector(fmt::format("uint{}_t", 8 * bytes), fmt::format("U{}", 8 * bytes), bytes,
                           type.lanes);
}

std::string_view Prelude::helper(Helper helper) {
  helpers_.insert(helper);
  return name_of(helper);
}

std::string_view Prelude::square_root(int lanes) {
  if (generic_) return "sqrtf";
  for (const int width : square_root_widths(lanes)) {
    square_root_lanes_.insert(width);
    type({DType::Float32, width});
  }
  return "square_root";
}

std::string Prelude::float_literal(float value) const {
  if (std::isnan(value)) return generic_ ? "NAN" : "__builtin_nanf(\"\")";
  if (std::isinf(value))
    return fmt::format("{}{}", value < 0 ? "-" : "", generic_ ? "INFINITY" : "__builtin_inff()");
  const std::string digits = fmt::to_string(value);  // the fewest that read back exactly
  return digits + (digits.find_first_of(".e") == std::string::npos ? ".0f" : "f");
}

std::string Prelude::double_literal(double value) const {
  if (!std::isfinite(value)) return fmt::format("double({})", float_literal(static_cast<float>(value)));
  const std::string digits = fmt::to_string(value);
  return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
}

std::string Prelude::directives() const {
  if (generic_) {
    return fmt::format("#include <math.h>\n{}{}{}", has_integers_ ? "#include <stdint.h>\n" : "",
                       common_directives, generic_directives);
  }
  return fmt::format("#include <stdint.h>\n{}{}", common_directives, vector_directives);
}

std::string Prelude::definitions() const {
  const std::string types = vector_types_.empty() ? "" : fmt::format("\n{}", fmt::join(vector_types_, ""));
  return types + define_helpers(helpers_, generic_, reproducible_) + define_square_roots(square_root_lanes_);
}

}  // namespace convc::cpp_backend
