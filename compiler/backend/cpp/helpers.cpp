#include "backend/cpp/helpers.h"

#include <algorithm>
#include <array>

#include "backend/cpp/integer_helpers.h"

namespace convc::cpp_backend {
namespace {

constexpr std::string_view unaligned = R"(
template <class Vector>
struct __attribute__((packed, may_alias)) Unaligned {
  Vector value;
};
)";

constexpr std::string_view load = R"(
template <class Vector>
INLINE Vector load(const void* from) {
  return static_cast<const Unaligned<Vector>*>(from)->value;
}
)";

constexpr std::string_view reload = R"text(
// Splats an element again. Compilers would rather keep it from the time before, but no register is free.
template <class Vector, class Element>
INLINE Vector reload(const Element& element) {
#if defined(__AVX__) && !defined(__clang__)
  if constexpr (sizeof element == 4 && sizeof(Vector) >= 16 && sizeof(Vector) <= __BIGGEST_ALIGNMENT__) {
    Vector vector;
    __asm__ volatile("vbroadcastss {%1, %0|%0, %1}" : "=v"(vector) : "m"(element));
    return vector;
  }
#endif
  return static_cast<const volatile Element&>(element) - Vector{};
}
)text";

constexpr std::string_view store = R"(
template <class Vector>
INLINE void store(void* to, Vector value) {
  static_cast<Unaligned<Vector>*>(to)->value = value;
}
)";

constexpr std::string_view splat = R"(
template <class Vector, class Element>
INLINE Vector splat(Element value) {
  return value - Vector{};
}
)";

constexpr std::string_view add_product = R"text(
// Left to itself, GCC moves the sums between registers and loads a shared factor once for each of them.
template <class Vector>
INLINE void add_product(Vector& sum, Vector a, Vector b) {
#if defined(__FMA__) && !defined(__clang__)
  if constexpr (sizeof sum >= 16 && sizeof sum <= __BIGGEST_ALIGNMENT__) {
    __asm__("vfmadd231ps {%2, %1, %0|%0, %1, %2}" : "+v"(sum) : "v"(a), "v"(b));
    return;
  }
#endif
  sum += a * b;
}
)text";

constexpr std::string_view rounded = R"text(
#if defined(__AVX512F__)
#define REGISTER_BYTES 64
#elif defined(__AVX__)
#define REGISTER_BYTES 32
#else
#define REGISTER_BYTES 16
#endif

// Hides where a value came from, so that no setting of -ffp-contract can fuse a product with the sum that takes it.
template <class Vector>
INLINE Vector rounded(const Vector& operand) {
  Vector value = operand;
  if constexpr (sizeof value != 8 && sizeof value <= REGISTER_BYTES) {
#if defined(__x86_64__)
    __asm__("" : "+v"(value));
    return value;
#elif defined(__aarch64__)
    __asm__("" : "+w"(value));
    return value;
#endif
  }
  __asm__("" : "+m"(value));
  return value;
}
)text";

constexpr std::string_view generic_rounded = R"text(
// Keeps a product from being fused with a sum. Only GCC fuses across a function call by default.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("fp-contract=off")
#endif
template <class Number>
Number rounded(Number value) {
  return value;
}
)text";

constexpr std::string_view generic_multiply_add = R"text(
template <class Number>
Number multiply_add(Number a, Number b, Number sum) {
  return a * b + sum;
}

// With fp-contract=off, GCC fuses only where it is explicit.
#if defined(__GNUC__) && !defined(__clang__) && defined(__FP_FAST_FMAF)
inline float multiply_add(float a, float b, float sum) {
  return __builtin_fmaf(a, b, sum);
}
#endif
)text";

constexpr std::string_view generic_reproducible_rounded = R"text(
// Keeps compilers from fusing a product with the sum that takes it. GCC can be told so, which costs nothing.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("fp-contract=off")
template <class Number>
Number rounded(Number value) {
  return value;
}
#else
template <class Number>
Number rounded(Number value) {
  const volatile Number stored = value;
  return stored;
}
#endif
)text";

constexpr std::string_view add_rounded_product = R"(
// Left to itself, GCC puts the additions off and spills the products.
template <class Vector>
INLINE void add_product(Vector& sum, Vector a, Vector b) {
  sum = rounded(sum + rounded(a * b));
}
)";

constexpr std::string_view in_register = R"text(
// GCC uses maxps and minps only if it cannot see that an operand is a constant.
template <class Vector>
INLINE Vector in_register(const Vector& operand) {
  Vector value = operand;
#if defined(__SSE2__) && !defined(__clang__)
  if constexpr (sizeof value >= 16 && sizeof value <= __BIGGEST_ALIGNMENT__) __asm__("" : "+v"(value));
#endif
  return value;
}
)text";

// As std::max and std::min, so a NaN in x stays. The limit may be one lane. The parameters are
// references, since GCC prints an ABI note for a value that is wider than a register, despite the pragma.
constexpr std::string_view max = R"(
template <class Vector, class Limit>
INLINE Vector max(const Vector& x, const Limit& limit) {
  const Vector low = in_register(limit - Vector{});
  return x < low ? low : x;
}
)";

constexpr std::string_view min = R"(
template <class Vector, class Limit>
INLINE Vector min(const Vector& x, const Limit& limit) {
  const Vector high = in_register(limit - Vector{});
  return high < x ? high : x;
}
)";

constexpr std::string_view generic_max = R"(
template <class Number>
Number max(Number x, decltype(x) low) {
  return x < low ? low : x;
}
)";

constexpr std::string_view generic_min = R"(
template <class Number>
Number min(Number x, decltype(x) high) {
  return high < x ? high : x;
}
)";

constexpr std::string_view bit_cast = R"(
template <class To, class From>
INLINE To bit_cast(From value) {
  return __builtin_bit_cast(To, value);
}
)";

constexpr std::string_view generic_bit_cast = R"(
template <class To, class From>
To bit_cast(From value) {
  To result = 0;
  unsigned char* const to = reinterpret_cast<unsigned char*>(&result);
  const unsigned char* const from = reinterpret_cast<unsigned char*>(&value);
  to[0] = from[0];
  to[1] = from[1];
  to[2] = from[2];
  to[3] = from[3];
  for (unsigned i = 4; i < sizeof result; ++i) to[i] = from[i];
  return result;
}
)";

constexpr std::string_view double_square_root = R"text(
// Two lanes at a time, without the call to libm that sets errno.
template <class Vector>
INLINE Vector double_square_root(Vector x) {
  typedef double Pair __attribute__((vector_size(16)));
  constexpr unsigned size = sizeof x < sizeof(Pair) ? sizeof x : sizeof(Pair);
  for (unsigned offset = 0; offset < sizeof x; offset += size) {
    Pair pair = {};
    __builtin_memcpy(&pair, reinterpret_cast<char*>(&x) + offset, size);
#if defined(__SSE2__)
    pair = __builtin_ia32_sqrtpd(pair);
#elif defined(__aarch64__)
    __asm__("fsqrt %0.2d, %0.2d" : "+w"(pair));
#else
    pair = Pair{__builtin_sqrt(pair[0]), __builtin_sqrt(pair[1])};
#endif
    __builtin_memcpy(reinterpret_cast<char*>(&x) + offset, &pair, size);
  }
  return x;
}
)text";

constexpr std::string_view generic_double_square_root = R"(
inline double double_square_root(double x) {
  return sqrt(x);
}
)";

constexpr std::string_view run_shares = R"(
template <class Task>
INLINE void run_shares(convc_pool* pool, int shares, Task task) {
  convc_dispatch(pool, [](void* context, int share) { (*static_cast<Task*>(context))(share); }, &task, shares);
}
)";

struct Source {
  Helper helper;
  std::string_view name;
  std::string_view usual;
  // Where these are not empty, they take its place.
  std::string_view generic;
  std::string_view reproducible;
  std::string_view generic_reproducible;
};

constexpr auto sources = std::to_array<Source>({
    {Helper::Load, "load", load},
    {Helper::Reload, "reload", reload},
    {Helper::Store, "store", store},
    {Helper::Splat, "splat", splat},
    {Helper::Rounded, "rounded", rounded, generic_rounded, "", generic_reproducible_rounded},
    {Helper::MultiplyAdd, "multiply_add", "", generic_multiply_add},
    {Helper::AddProduct, "add_product", add_product, "", add_rounded_product},
    {Helper::DotAdd, "dot_add", dot_add_source},
    {Helper::Widen, "widen", widen_source},
    {Helper::Narrow, "narrow", narrow_source},
    {Helper::NarrowOne, "narrow_one", scalar_narrow_source},
    {Helper::Max, "max", max, generic_max},
    {Helper::Min, "min", min, generic_min},
    {Helper::BitCast, "bit_cast", bit_cast, generic_bit_cast},
    {Helper::DoubleSquareRoot, "double_square_root", double_square_root, generic_double_square_root},
    {Helper::RunShares, "run_shares", run_shares},
});

const Source& source_of(Helper helper) {
  return *std::ranges::find(sources, helper, &Source::helper);
}

std::string_view definition_of(const Source& source, bool generic, bool reproducible) {
  if (generic && reproducible && !source.generic_reproducible.empty()) return source.generic_reproducible;
  if (generic && !source.generic.empty()) return source.generic;
  if (reproducible && !source.reproducible.empty()) return source.reproducible;
  return source.usual;
}

}  // namespace

std::string_view name_of(Helper helper) {
  return source_of(helper).name;
}

void reserve_helper_names(Names& names) {
  for (const Source& source : sources) names.reserve(std::string(source.name));
  names.reserve("in_register");
}

std::string define_helpers(const std::set<Helper>& helpers, bool generic, bool reproducible) {
  std::string text;
  if (helpers.contains(Helper::Load) || helpers.contains(Helper::Store)) text += unaligned;
  if (!generic && (helpers.contains(Helper::Max) || helpers.contains(Helper::Min))) text += in_register;
  if (helpers.contains(Helper::DotAdd) || helpers.contains(Helper::Widen)) text += widest_integers_source;
  for (const Helper helper : helpers) text += definition_of(source_of(helper), generic, reproducible);
  return text;
}

}  // namespace convc::cpp_backend
