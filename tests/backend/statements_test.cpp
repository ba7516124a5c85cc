// Loops, integers, variables, rearrangements, calls and shares, through each back end.
#include <cfenv>
#include <numeric>

#include "backend/executable.h"
#include "backend/target.h"
#include "loop/verify.h"
#include "tests/backend/harness.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

using loop::Builder;
using loop::Index;
using loop::Val;
using enum DType;

// Every case's kernel has these buffers. `in` holds 0 to 31, and `ids` holds -5, 2, 1000.
constexpr loop::BufferId in = 0;
constexpr loop::BufferId ids = 1;
constexpr loop::BufferId out = 2;

struct Case {
  std::string name;
  std::function<void(Builder&)> body;
  Elements expected;
  int shares = 1;
};

void copy(Builder& b, const Index& from, const Index& to) {
  b.store(out, to, b.load(in, from, 1));
}

std::vector<Case> integer_cases() {
  const auto divide = [](Builder& b) {
    b.repeat("i", 7, [&](const Index& i) {
      const auto [quotient, remainder] = b.divide(i, 3);
      copy(b, quotient * 10 + remainder, i);
    });
  };
  const auto table = [](Builder& b) {
    b.repeat("i", 4, [&](const Index& i) { copy(b, b.table_entry({4, -2, 9, 0}, i) + 2, i); });
  };
  const auto clamp = [](Builder& b) {
    b.repeat("i", 3, [&](const Index& i) { copy(b, b.clamped(b.load(ids, i, 1), 10) + 1, i); });
  };
  const auto prefetch = [](Builder& b) {
    b.repeat("i", 2, [&](const Index& i) {
      b.prefetch(in, i * 1'000'000 + 64);
      copy(b, i + 5, i);
    });
  };
  return {
      {"backwards",
       [](Builder& b) { b.repeat("i", 4, [&](const Index& i) { copy(b, Index(9) - i * 2, i); }); },
       {9, 7, 5, 3}},
      {"minimum",
       [](Builder& b) { b.repeat("i", 4, [&](const Index& i) { copy(b, b.minimum(i * 4, 9), i); }); },
       {0, 4, 8, 9}},
      {"quotient and remainder", divide, {0, 1, 2, 10, 11, 12, 20}},
      {"table", table, {6, 0, 11, 2}},
      {"clamped", clamp, {1, 3, 10}},
      {"prefetch beyond the buffer", prefetch, {5, 6}},
  };
}

// The C++ printer moves temporaries to where they are read, which must not change what they hold.
std::vector<Case> ordering_cases() {
  const auto swap_variables = [](Builder& b) {
    const Val first = b.variable("x", b.load(in, 1, 1));
    const Val second = b.variable("x", b.load(in, 2, 1));
    const Val saved = -first;
    b.assign(first, second);
    b.assign(second, saved);
    b.store(out, 0, first);
    b.store(out, 1, second);
  };
  const auto swap_elements = [](Builder& b) {
    b.store(out, 0, b.load(in, 3, 2));
    const Val saved = b.load(out, 0, 1);
    b.store(out, 0, b.load(out, 1, 1));
    b.store(out, 1, saved);
  };
  const auto accumulate = [](Builder& b) {
    const Val sum = b.variable("sum", b.load(in, 1, 2));
    const Val before = sum + sum;
    b.repeat("k", 3, [&](const Index& k) {
      b.repeat("k", 2,
               [&](const Index& j) { b.assign(sum, multiply_add(b.load(in, k, 2), b.load(in, j, 2), sum)); });
    });
    b.store(out, 0, sum);
    b.store(out, 2, before);
  };
  const auto carry = [](Builder& b) {
    const Val previous = b.variable("previous", b.load(in, 20, 1));
    const Val unread = b.variable("unread", b.load(in, 0, 1));
    b.repeat("i", 3, [&](const Index& i) {
      b.store(out, i, previous);
      b.assign(previous, b.load(in, i + 1, 1));
      b.assign(unread, unread + previous);
    });
  };
  // The conditions are -1, 0, 1 and 0 / 0.
  const auto branch = [](Builder& b) {
    const auto add_if = [&](Val condition, const Index& index) {
      const Val sum = b.variable("sum", b.load(in, 10, 1));
      const Val before = sum + sum;
      b.run_if(condition,
               [&] { b.repeat("k", 3, [&](const Index& k) { b.assign(sum, sum + b.load(in, k, 1)); }); });
      b.store(out, index, sum + before);
    };
    b.repeat("i", 3, [&](const Index& i) { add_if(b.load(in, i, 1) - b.load(in, 1, 1), i); });
    add_if(b.load(in, 0, 1) / b.load(in, 0, 1), 3);
  };
  return {
      {"branch", branch, {33, 30, 33, 33}},
      {"swap variables", swap_variables, {2, -1}},
      {"swap elements", swap_elements, {4, 3}},
      {"accumulate", accumulate, {4, 20, 2, 4}},
      {"carry a value round a loop", carry, {20, 1, 2}},
  };
}

std::vector<Case> rearranging_cases() {
  const auto join = [](int lanes) {
    return [lanes](Builder& b) {
      const std::vector<Val> parts = {b.load(in, 20, lanes), b.load(in, 1, lanes), b.load(in, 10, lanes),
                                      b.load(in, 5, lanes)};
      b.store(out, 0, b.join(parts));
    };
  };
  const auto shuffle = [](const std::vector<int>& picks) {
    return [picks](Builder& b) { b.store(out, 0, b.shuffle(b.load(in, 0, 4), b.load(in, 20, 4), picks)); };
  };
  const auto broadcast_again = [](Builder& b) {
    for (const int lanes : {2, 4, 8, 16}) b.store(out, lanes, b.broadcast(b.load(in, 9, 1), lanes));
    b.store(out, 0, b.broadcast(b.load(in, 9, 1), 2));
  };
  return {
      {"broadcast an element again", broadcast_again, Elements(32, 9)},
      {"broadcast", [](Builder& b) { b.store(out, 0, b.broadcast(b.load(in, 7, 1), 16)); }, Elements(16, 7)},
      {"join scalars", join(1), {20, 1, 10, 5}},
      {"join vectors", join(2), {20, 21, 1, 2, 10, 11, 5, 6}},
      {"shuffle", shuffle({7, 0, 0, 5}), {23, 0, 0, 21}},
      {"shuffle wider", shuffle({0, 4, 1, 5, 2, 6, 3, 7}), {0, 20, 1, 21, 2, 22, 3, 23}},
      {"pick a lane of the first", shuffle({3}), {3}},
      {"pick a lane of the second", shuffle({6}), {22}},
  };
}

std::vector<Case> share_cases() {
  // Each iteration records 1 + its share, added to what is there, so that a second visit would show.
  const auto mark = [](int64_t count) {
    return [count](Builder& b) {
      b.repeat_shared("i", count, [&](const Index& i) {
        b.store(out, i, b.load(out, i, 1) + b.load(in, b.share() + 1, 1));
      });
    };
  };
  return {
      {"uneven shares", mark(7), {1, 1, 2, 2, 3, 3, 3}, 3},
      {"more shares than iterations", mark(2), {2, 4}, 4},
      {"a share that is not read", [](Builder&) {}, {0}, 2},
  };
}

TEST_CASE("statements", "[backend]") {
  std::vector<Case> cases;
  for (const auto& group : {integer_cases(), ordering_cases(), rearranging_cases(), share_cases()}) {
    cases.insert(cases.end(), group.begin(), group.end());
  }
  loop::Program program{.name = "net", .inputs = {{"in", Float32, {32}}, {"ids", Int32, {3}}}};
  for (const Case& c : cases) program.outputs.push_back({c.name, Float32, {std::ssize(c.expected)}});

  Builder entry;
  add_entry_buffers(entry, program);
  for (int id = 0; id < std::ssize(cases); ++id) {
    Builder b(cases[id].shares);
    b.add_buffer({"in", Float32, 32, false});
    b.add_buffer({"ids", Int32, 3, false});
    b.add_buffer({"out", Float32, std::ssize(cases[id].expected), true});
    cases[id].body(b);
    program.functions.push_back(std::move(b).finish(cases[id].name, ""));
    entry.call({.function = id, .arguments = {{in, 0}, {ids, 0}, {out + id, 0}}});
  }
  program.functions.push_back(std::move(entry).finish("entry", ""));
  program.threads = GENERATE(1, 3);
  loop::verify(program);

  Elements counting(32);
  std::iota(counting.begin(), counting.end(), 0);
  for (const Engine& engine : loaded_engines()) {
    const Tensors outputs = engine.run(program, resolve_target("native"), {counting, {-5, 2, 1000}});
    for (size_t i = 0; i < cases.size(); ++i) {
      INFO(cases[i].name << " through " << engine.name << " on threads: " << program.threads);
      check_identical(outputs[i], cases[i].expected);
    }
  }
}

TEST_CASE("a kernel calls another, through the workspace and the weights", "[backend]") {
  Builder callee;
  const loop::BufferId from = callee.add_buffer({"from", Float32, 1, false});
  const loop::BufferId to = callee.add_buffer({"to", Float32, 1, true});
  callee.store(to, 0, callee.load(from, 0, 1) + callee.constant(5, {Float32}));
  const loop::Function add = std::move(callee).finish("add", "");

  constexpr loop::BufferId result = 0;
  constexpr loop::BufferId workspace = 1;
  constexpr loop::BufferId weights = 2;
  const loop::Program program = with_kernel(
      {.name = "net",
       .outputs = {{"y", Float32, {2}}},
       .workspace_floats = 2,
       .weights = {1, 0.25, -8},
       .functions = {add}},
      [&](Builder& b) {
        b.repeat("i", 2, [&](const Index& i) { b.call({.arguments = {{weights, i + 1}, {workspace, i}}}); });
        b.store(result, 0, b.load(workspace, 0, 2));
      });
  for (const Engine& engine : loaded_engines()) {
    INFO(engine.name);
    check_identical(engine.run(program, resolve_target("native"), {})[0], {5.25, -3});
  }
}

TEST_CASE("a long entry hands the pool on to its parts", "[backend]") {
  Builder kernel(2);
  const loop::BufferId counts = kernel.add_buffer({"counts", Float32, 2, true});
  kernel.repeat_shared("i", 2, [&](const Index& i) {
    kernel.store(counts, i, kernel.load(counts, i, 1) + kernel.constant(1, {Float32}));
  });
  loop::Program program{.name = "net", .outputs = {{"y", Float32, {3}}}, .threads = 2};
  Builder entry;
  add_entry_buffers(entry, program);
  for (int call = 0; call < 300; ++call) entry.call({.arguments = {{0, call < 280 ? 0 : 1}}});
  program.functions = {std::move(kernel).finish("count", ""), std::move(entry).finish("entry", "")};

  for (const Engine& engine : loaded_engines()) {
    INFO(engine.name);
    check_identical(engine.run(program, resolve_target("native"), {})[0], {280, 300, 20});
  }
}

loop::Program sum_program() {
  return with_kernel({"net", {{"x", Float32, {2}}}, {{"y", Float32, {1}}}},
                     [](Builder& b) { b.store(1, 0, b.load(0, 0, 1) + b.load(0, 1, 1)); });
}

TEST_CASE("a run rounds to nearest, and restores the caller's rounding", "[backend]") {
  const Target target = resolve_target("native");
  const auto executable =
      GENERATE(true, false) ? load_jit(sum_program(), target) : load_cpp(sum_program(), target);
  const std::vector<float> x = {1, 0x1p-30F};
  float y = 0;
  std::string workspace(64, '\0');

  std::fesetround(FE_UPWARD);
  executable->run(std::vector<const void*>{x.data()}, std::vector<void*>{&y}, workspace.data());
  const volatile float one = 1;
  const volatile float afterwards = one + x[1];
  std::fesetround(FE_TONEAREST);
  CHECK(y == 1);
  CHECK(afterwards == 0x1.000002p0F);
}

TEST_CASE("a profile has the time of each call in the latest run", "[backend]") {
  loop::Program program{.name = "net", .outputs = {{"y", Float32, {1}}}};
  Builder entry;
  add_entry_buffers(entry, program);
  for (const int64_t count : {2, 20'000'000, 2}) {
    Builder b;
    b.add_buffer({"y", Float32, 1, true});
    const Val sum = b.variable("sum", b.load(0, 0, 1));
    b.repeat("i", count, [&](const Index&) { b.assign(sum, sum + sum.constant(1)); });
    b.store(0, 0, sum);
    entry.call({.function = static_cast<int>(program.functions.size()),
                .arguments = {{0, 0}},
                .work = {.algorithm = "count"}});
    program.functions.push_back(std::move(b).finish("count", ""));
  }
  program.functions.push_back(std::move(entry).finish("entry", ""));

  const auto executable = load_profiled_jit(program, resolve_target("native"));
  CHECK(executable->call_seconds().empty());
  float y = 0;
  std::string workspace(64, '\0');
  for (int run = 0; run < 2; ++run) executable->run({}, std::vector<void*>{&y}, workspace.data());
  const std::vector<double> seconds = executable->call_seconds();
  REQUIRE(seconds.size() == 3);
  CHECK(seconds[1] > 0.001);  // each addition waits for the one before
  CHECK(seconds[1] > std::min(seconds[0], seconds[2]));
}

}  // namespace
}  // namespace convc::test
