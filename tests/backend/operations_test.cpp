// Each operation of the loop IR, at each width, through each back end.
#include <algorithm>
#include <limits>

#include "backend/target.h"
#include "loop/verify.h"
#include "support/error.h"
#include "support/process.h"
#include "tests/backend/harness.h"
#include "tests/support/catch.h"
#include "tests/support/test_files.h"

namespace convc::test {
namespace {

using loop::Builder;
using loop::Comparison;
using loop::Index;
using loop::Opcode;
using loop::Val;
using enum DType;

constexpr double inf = std::numeric_limits<double>::infinity();
constexpr double nan = std::numeric_limits<double>::quiet_NaN();
constexpr double int_max = 2147483647;
constexpr double int_min = -2147483648.0;
constexpr int64_t most_lanes = 16;

using Operands = const std::vector<Val>&;
using Formula = std::function<Val(Builder&, Operands)>;

// Each list has four elements, which are repeated to fill the widest vector.
struct Case {
  std::string name;
  DType from;
  DType to;
  Formula formula;
  Tensors operands;
  Elements expected;
};

Formula apply(Opcode opcode) {
  return [opcode](Builder& b, Operands x) {
    return x.size() == 1 ? b.compute(opcode, {x[0]}) : b.compute(opcode, {x[0], x[1]});
  };
}

Formula convert(DType element) {
  return [element](Builder& b, Operands x) { return b.convert(x[0], element); };
}

Formula constant(double value) {
  return [value](Builder&, Operands x) { return x[0].constant(value); };
}

Formula compare(Comparison comparison) {
  return [comparison](Builder& b, Operands x) {
    return b.select(comparison, x[0], x[1], x[0].constant(1), x[0].constant(0));
  };
}

std::vector<Case> float_cases() {
  const auto row = [](std::string name, Formula formula, Tensors operands, Elements expected) {
    return Case{std::move(name),    Float32, Float32, std::move(formula), std::move(operands),
                std::move(expected)};
  };
  const Tensors pair = {{1, -6, 0.5, inf}, {2, 3, -0.25, 4}};
  const Tensors ordered = {{1, 2, 3, nan}, {2, 2, 2, 2}};
  const Tensors triple = {{1, 2, 3, 4}, {5, 6, 7, 8}, {1, -2, 0.5, 4}};
  const auto relu = [](Builder& b, Operands x) {
    return b.select(Comparison::Less, x[0], x[0].constant(0), x[0].constant(0), x[0]);
  };
  const auto maximum = [](Builder& b, Operands x) {
    return b.select(Comparison::Less, x[0], x[1], x[1], x[0]);
  };
  const auto minimum = [](Builder& b, Operands x) {
    return b.select(Comparison::Less, x[0], x[1], x[0], x[1]);
  };
  const auto at_most_six = [minimum](Builder& b, Operands x) { return minimum(b, {x[0].constant(6), x[0]}); };
  const auto accumulate = [](Builder& b, Operands x) {
    const Val sum = b.variable("sum", x[2]);
    b.assign(sum, multiply_add(x[0], x[1], sum));
    return sum;
  };
  const auto absolute = [](Builder& b, Operands x) {
    const Val bits = b.reinterpret(x[0], Int32);
    return b.reinterpret(b.compute(Opcode::And, {bits, bits.constant(int_max)}), Float32);
  };
  return {
      row("negate", apply(Opcode::Negate), {{1, -2, 0, -inf}}, {-1, 2, -0.0, inf}),
      row("sqrt", apply(Opcode::Sqrt), {{4, 2.25, -1, inf}}, {2, 1.5, nan, inf}),
      row("add", apply(Opcode::Add), pair, {3, -3, 0.25, inf}),
      row("subtract", apply(Opcode::Subtract), pair, {-1, -9, 0.75, inf}),
      row("multiply", apply(Opcode::Multiply), pair, {2, -18, -0.125, inf}),
      row("divide", apply(Opcode::Divide), pair, {0.5, -2, -2, inf}),
      row("multiply_add", [](Builder&, Operands x) { return multiply_add(x[0], x[1], x[2]); }, triple,
          {6, 10, 21.5, 36}),
      row("nested difference", [](Builder&, Operands x) { return x[0] - (x[1] - x[2]); }, triple,
          {-3, -6, -3.5, 0}),
      row("nested quotient", [](Builder&, Operands x) { return x[0] / (x[2] * x[2].constant(2)); }, triple,
          {0.5, -0.5, 3, 0.5}),
      row("negated sum", [](Builder&, Operands x) { return -(-(x[0] + x[1])) * x[2]; }, triple,
          {6, -16, 5, 48}),
      row("less", compare(Comparison::Less), ordered, {1, 0, 0, 0}),
      row("less or equal", compare(Comparison::LessEqual), ordered, {1, 1, 0, 0}),
      row("equal", compare(Comparison::Equal), ordered, {0, 1, 0, 0}),
      row("not equal", compare(Comparison::NotEqual), ordered, {1, 0, 1, 1}),
      row("relu keeps NaN", relu, {{-1, 2, nan, -inf}}, {0, 2, nan, 0}),
      row("maximum", maximum, {{1, 3, nan, 5}, {2, 2, 2, nan}}, {2, 3, nan, 5}),
      row("minimum", minimum, {{1, 3, nan, 5}, {2, 2, 2, nan}}, {1, 2, 2, nan}),
      row("minimum with a constant", at_most_six, {{-1, 7, nan, inf}}, {-1, 6, nan, 6}),
      row("accumulate", accumulate, triple, {6, 10, 21.5, 36}),
      row("reinterpret", absolute, {{-1.5, 2, -0.0, -inf}}, {1.5, 2, 0, inf}),
      row("denormals are flushed", apply(Opcode::Multiply),
          {{0x1p-140, 0x1p-100, 1, 1}, {0x1p100, 0x1p-40, 1, 1}}, {0, 0, 1, 1}),
      row("a tenth", constant(0.1), {{0, 0, 0, 0}}, Elements(4, 0x1.99999ap-4)),
      row("largest float", constant(0x1.fffffep127), {{0, 0, 0, 0}}, Elements(4, 0x1.fffffep127)),
      row("negative zero", constant(-0.0), {{1, 1, 1, 1}}, Elements(4, -0.0)),
      row("negative infinity", constant(-inf), {{0, 0, 0, 0}}, Elements(4, -inf)),
      row("not a number", constant(nan), {{0, 0, 0, 0}}, Elements(4, nan)),
  };
}

std::vector<Case> integer_cases() {
  const auto row = [](std::string name, Formula formula, Tensors operands, Elements expected) {
    return Case{std::move(name), Int32, Int32, std::move(formula), std::move(operands), std::move(expected)};
  };
  const Tensors pair = {{5, -7, int_max, int_min}, {3, 2, 2, 1}};
  const Tensors bits = {{12, -1, 0, 5}, {10, 6, 7, 5}};
  const auto exponent = [](Builder& b, Operands x) {
    return b.compute(Opcode::ShiftLeft, {x[0] + x[0].constant(127), x[0].constant(23)});
  };
  return {
      row("integer negate", apply(Opcode::Negate), {pair[0]}, {-5, 7, -int_max, int_min}),
      row("integer add", apply(Opcode::Add), pair, {8, -5, int_min + 1, int_min + 1}),
      row("integer subtract", apply(Opcode::Subtract), pair, {2, -9, int_max - 2, int_max}),
      row("integer multiply", apply(Opcode::Multiply), pair, {15, -14, -2, int_min}),
      row("and", apply(Opcode::And), bits, {8, 6, 0, 5}),
      row("or", apply(Opcode::Or), bits, {14, -1, 7, 5}),
      row("xor", apply(Opcode::Xor), bits, {6, -7, 7, 0}),
      row("shift left", apply(Opcode::ShiftLeft), pair, {40, -28, -4, 0}),
      row("shift right", apply(Opcode::ShiftRight), pair, {0, -2, 536870911, -1073741824}),
      row("integer constants", exponent, {{0, 1, -127, -126}}, {0x3f800000, 0x40000000, 0, 0x800000}),
      row("integer less", compare(Comparison::Less), pair, {0, 1, 0, 1}),
      row("lowest integer", constant(int_min), {{0, 0, 0, 0}}, Elements(4, int_min)),
      {"byte constant", UInt8, UInt8, constant(200), {{0, 0, 0, 0}}, Elements(4, 200)},
      {"float to int32", Float32, Int32, convert(Int32), {{1.9, -1.9, 0, 1e6}}, {1, -1, 0, 1e6}},
      {"float to uint8", Float32, UInt8, convert(UInt8), {{0, 255, 128.5, 3}}, {0, 255, 128, 3}},
      {"float to int8", Float32, Int8, convert(Int8), {{-128, 127, -1.5, 3}}, {-128, 127, -1, 3}},
      {"float to int64", Float32, Int64, convert(Int64), {{0x1p40, -2.5, 0, 7}}, {0x1p40, -2, 0, 7}},
      {"float to bool", Float32, Bool, convert(Bool), {{1, 0, 0, 1}}, {1, 0, 0, 1}},
      {"int32 to float", Int32, Float32, convert(Float32), {{-3, 16777217, 0, 9}}, {-3, 16777216, 0, 9}},
      {"int32 saturates to uint8",
       Int32,
       UInt8,
       convert(UInt8),
       {{-1, 256, int_max, 200}},
       {0, 255, 255, 200}},
      {"int32 saturates to int8",
       Int32,
       Int8,
       convert(Int8),
       {{-129, 128, int_min, -5}},
       {-128, 127, -128, -5}},
      {"uint8 to int16", UInt8, Int16, convert(Int16), {{0, 255, 128, 3}}, {0, 255, 128, 3}},
      {"int8 to int16", Int8, Int16, convert(Int16), {{-128, 127, -1, 3}}, {-128, 127, -1, 3}},
      {"uint8 to float", UInt8, Float32, convert(Float32), {{0, 255, 128, 3}}, {0, 255, 128, 3}},
      {"int8 to float", Int8, Float32, convert(Float32), {{-128, 127, -1, 3}}, {-128, 127, -1, 3}},
      {"int64 to int32", Int64, Int32, convert(Int32), {{-5, int_max, 0, 3}}, {-5, int_max, 0, 3}},
      {"int32 to int64", Int32, Int64, convert(Int64), {{-5, int_min, 0, 3}}, {-5, int_min, 0, 3}},
  };
}

std::vector<Case> make_64_bit_cases() {
  const Tensors integers{{0x1p40 + 1, -7, 0x1p62, -0x1p63}, {3, 2, 4, 1}};
  const Tensors floats{{1 + 0x1p-40, -3, 0x1p1000, 2.25}, {1, 0.5, 0x1p100, 2.25}};
  const auto add_product = [](Builder& b, Operands x) {
    const Val sum = b.variable("sum", x[1]);
    b.assign(sum, multiply_add(x[0], x[1], sum));
    return sum;
  };
  return {
      {"int32 divide",
       Int32,
       Int32,
       apply(Opcode::Divide),
       {{7, -7, int_min, 0}, {2, 2, 2, 5}},
       {3, -3, -0x1p30, 0}},
      {"int64 multiply", Int64, Int64, apply(Opcode::Multiply), integers, {0x3p40 + 3, -14, 0, -0x1p63}},
      {"int64 divide", Int64, Int64, apply(Opcode::Divide), integers, {366503875925, -3, 0x1p60, -0x1p63}},
      {"int64 shift left", Int64, Int64, apply(Opcode::ShiftLeft), integers, {0x1p43 + 8, -28, 0, 0}},
      {"int64 shift right", Int64, Int64, apply(Opcode::ShiftRight), integers, {0x1p37, -2, 0x1p58, -0x1p62}},
      {"int64 less", Int64, Int64, compare(Comparison::Less), integers, {0, 1, 0, 1}},
      {"int64 wraps to int32", Int64, Int32, convert(Int32), {integers[0]}, {1, -7, 0, 0}},
      {"int64 to float64", Int64, Float64, convert(Float64), {integers[0]}, integers[0]},
      {"float64 subtract", Float64, Float64, apply(Opcode::Subtract), floats, {0x1p-40, -3.5, 0x1p1000, 0}},
      {"float64 multiply-add", Float64, Float64, add_product, floats, {2 + 0x1p-40, -1, inf, 7.3125}},
      {"float64 square root",
       Float64,
       Float64,
       apply(Opcode::Sqrt),
       {{0x1p1000, 2.25, 0, inf}},
       {0x1p500, 1.5, 0, inf}},
      {"float64 equal", Float64, Float64, compare(Comparison::Equal), floats, {0, 0, 0, 1}},
      {"float64 constant", Float64, Float64, constant(0.1), {floats[0]}, Elements(4, 0.1)},
      {"float64 to float", Float64, Float32, convert(Float32), {floats[0]}, {1, -3, inf, 2.25}},
  };
}

Elements repeated(const Elements& elements, int64_t size) {
  Elements result(size);
  for (size_t i = 0; i < result.size(); ++i) result[i] = elements[i % elements.size()];
  return result;
}

// One program holds every case, since each build takes a while. A case has one input, with its operands end
// to end, and one output, with the result at each width.
void check_cases(const Engine& engine, const Target& target) {
  INFO(engine.name << " for " << target.name);
  std::vector<Case> cases = float_cases();
  std::ranges::copy(integer_cases(), std::back_inserter(cases));
  std::ranges::copy(make_64_bit_cases(), std::back_inserter(cases));
  if (target.generic) std::erase_if(cases, [](const Case& c) { return c.name == "denormals are flushed"; });
  const std::vector<int> widths = target.generic ? std::vector{1} : std::vector{1, 2, 4, 8, 16};
  const int64_t output_size = most_lanes * std::ssize(widths);

  loop::Program program{.name = "net"};
  Tensors inputs;
  for (const Case& c : cases) {
    Elements& input = inputs.emplace_back();
    for (const Elements& operand : c.operands)
      std::ranges::copy(repeated(operand, most_lanes), std::back_inserter(input));
    program.inputs.push_back({c.name, c.from, {std::ssize(input)}});
    program.outputs.push_back({c.name, c.to, {output_size}});
  }

  loop::Builder entry;
  add_entry_buffers(entry, program);
  for (int id = 0; id < std::ssize(cases); ++id) {
    const Case& c = cases[id];
    Builder b;
    const loop::BufferId in = b.add_buffer({"in", c.from, std::ssize(inputs[id]), false});
    const loop::BufferId out = b.add_buffer({"out", c.to, output_size, true});
    for (int64_t row = 0; row < std::ssize(widths); ++row) {
      const int lanes = widths[row];
      b.repeat("i", most_lanes / lanes, [&](const Index& i) {
        std::vector<Val> operands(c.operands.size());
        for (int k = 0; k < std::ssize(operands); ++k)
          operands[k] = b.load(in, i * lanes + k * most_lanes, lanes);
        b.store(out, i * lanes + row * most_lanes, c.formula(b, operands));
      });
    }
    program.functions.push_back(std::move(b).finish(c.name, c.name));
    entry.call({.function = id, .arguments = {{id, 0}, {id + static_cast<int>(cases.size()), 0}}});
  }
  program.functions.push_back(std::move(entry).finish("entry", ""));
  loop::verify(program);

  const Tensors outputs = engine.run(program, target, inputs);
  for (size_t i = 0; i < cases.size(); ++i) {
    INFO(cases[i].name);
    check_identical(outputs[i], repeated(cases[i].expected, output_size));
  }
}

// (1 + 2^-12)^2 - 1 is 2^-11 + 2^-24, whose last term is lost if the product is rounded.
void check_fusion(const Engine& engine, const Target& target) {
  INFO(engine.name << " for " << target.name);
  const auto body = [](Builder& b) {
    for (const int lanes : {1, 4, 16}) {
      const Val x = b.load(0, 0, lanes);
      b.store(1, lanes, multiply_add(x, x, x.constant(-1)));
    }
  };
  const loop::Program program = with_kernel({"net", {{"x", Float32, {16}}}, {{"y", Float32, {32}}}}, body);
  const Elements y = engine.run(program, target, {Elements(16, 1 + 0x1p-12)})[0];
  const double expected = target.has_fma ? 0x1.0008p-11 : 0x1p-11;
  check_identical({y[1], y[7], y[31]}, Elements(3, expected));
}

TEST_CASE("operations on this CPU", "[backend]") {
  for (const Engine& engine : loaded_engines()) {
    check_cases(engine, resolve_target("native"));
    check_fusion(engine, resolve_target("native"));
  }
}

TEST_CASE("operations in ISO C++", "[backend]") {
  for (const Engine& engine : loaded_engines()) check_cases(engine, resolve_target("generic"));
}

#ifdef __x86_64__
TEST_CASE("operations with SSE2 alone", "[backend]") {
  for (const Engine& engine : loaded_engines()) {
    check_cases(engine, resolve_target("x86-64"));
    check_fusion(engine, resolve_target("x86-64"));
  }
}
#endif

TEST_CASE("operations on AArch64", "[backend][slow]") {
  try {
    run_process({"aarch64-linux-gnu-g++", "--version"});
    run_process({"qemu-aarch64", "--version"});
  } catch (const Error& error) {
    skip(error.what());
    return;
  }
  const std::filesystem::path runtime = source_dir() / "runtime";
  const Command link = {"aarch64-linux-gnu-gcc",
                        "-static",
                        "-I",
                        runtime / "include",
                        "main.c",
                        "generated/net.o",
                        runtime / "src/cpu.c",
                        runtime / "src/float_modes.c"};
  const Command start = {"qemu-aarch64", "a.out"};
  const auto through = [&](Command compile) {
    const std::string name = compile[0];
    compile.insert(compile.end(),
                   {"-O2", "-Wall", "-Wextra", "-c", "generated/net.cpp", "-o", "generated/net.o"});
    return linked_engine(name, emit_cpp, {compile, link, start});
  };
  for (const Engine& engine :
       {linked_engine("object", emit_object, {link, start}), through({"aarch64-linux-gnu-g++"}),
        through({"clang++-19", "--target=aarch64-linux-gnu"})}) {
    check_cases(engine, resolve_target("aarch64"));
    check_fusion(engine, resolve_target("aarch64"));
  }
}

}  // namespace
}  // namespace convc::test
