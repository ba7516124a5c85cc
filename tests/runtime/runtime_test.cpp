// The float modes, the CPU check and the pools.
#include <atomic>
#include <cfenv>
#include <chrono>
#include <csignal>
#include <ctime>
#include <limits>
#include <thread>

#include <convc/abi.h>

#include "support/process.h"
#include "tests/support/catch.h"
#include "tests/support/test_files.h"

namespace convc::test {
namespace {

using namespace std::chrono_literals;
using Pool = std::unique_ptr<convc_pool, void (*)(convc_pool*)>;

Pool own(convc_pool* pool) {
  REQUIRE(pool != nullptr);
  return {pool, convc_pool_destroy};
}

template <class Task>
void dispatch(convc_pool* pool, int shares, Task task) {
  convc_dispatch(
      pool, [](void* context, int share) { (*static_cast<Task*>(context))(share); }, &task, shares);
}

bool flushes_denormals() {
  const volatile float tiny = 0x1p-140F;
  const volatile float product = tiny * 0x1p100F;
  return product == 0;
}

bool rounds_upward() {
  const volatile float one = 1;
  const volatile float sum = one + 0x1p-30F;
  return sum > 1;
}

// Returns how many of the calls ran each share exactly once.
int count_good_calls(convc_pool* pool, int calls) {
  int good = 0;
  for (int call = 0; call < calls; ++call) {
    std::vector<int> runs(1 + call % 11);
    dispatch(pool, static_cast<int>(runs.size()), [&](int share) {
      // Long enough for a worker to race the caller for the next part.
      for (std::atomic<int> spin = 0; spin < call % 64;) ++spin;
      ++runs[share];
    });
    good += runs == std::vector<int>(runs.size(), 1) ? 1 : 0;
  }
  return good;
}

TEST_CASE("the float modes are set and restored", "[runtime]") {
  std::fesetround(FE_UPWARD);
  const unsigned modes = convc_set_float_modes();
  const std::vector<bool> inside = {flushes_denormals(), rounds_upward()};
  convc_restore_float_modes(modes);
  const std::vector<bool> after = {flushes_denormals(), rounds_upward()};
  std::fesetround(FE_TONEAREST);
  CHECK(inside == std::vector{true, false});
  CHECK(after == std::vector{false, true});
}

#ifdef __x86_64__
TEST_CASE("the CPU check agrees with the compiler's", "[runtime]") {
  const auto has = [](const char* features) { return convc_cpu_has(features) != 0; };
  CHECK(has("sse4.2=1") == (__builtin_cpu_supports("sse4.2") != 0));
  CHECK(has("sse4a=1") == (__builtin_cpu_supports("sse4a") != 0));
  CHECK(has("avx=1 avx2=1") == (__builtin_cpu_supports("avx2") != 0));
  CHECK(has("avx=1, fma=1") == (__builtin_cpu_supports("fma") != 0));
  CHECK(has("bmi2=1") == (__builtin_cpu_supports("bmi2") != 0));
  CHECK(has("avx512f=1") == (__builtin_cpu_supports("avx512f") != 0));
  CHECK(has("gfni=1") == (__builtin_cpu_supports("gfni") != 0));
  // No CPU has both of these.
  CHECK_FALSE(has("xop=1 avx512f=1"));
  CHECK(has("xop=__XOP__ avx512f=__AVX512F__ noxop=1 noavx512f=1"));
  CHECK(has(""));
}
#endif

TEST_CASE("each share runs once, whatever the number of threads", "[runtime]") {
  const int threads = GENERATE(1, 2, 3, 32);
  CHECK(count_good_calls(own(convc_pool_create(threads)).get(), 20'000) == 20'000);
}

TEST_CASE("a null pool runs the shares in turn", "[runtime]") {
  std::vector<int> order;
  dispatch(nullptr, 3, [&](int share) { order.push_back(share); });
  CHECK(order == std::vector{0, 1, 2});
  CHECK(convc_pool_create(0) == nullptr);
  CHECK(convc_pool_create(std::numeric_limits<int>::max()) == nullptr);
  CHECK(convc_pool_from_executor(nullptr, nullptr) == nullptr);
  convc_pool_destroy(nullptr);
}

TEST_CASE("shares run at once, each on its own thread, and idle workers sleep", "[runtime]") {
  const Pool pool = own(convc_pool_create(3));
  std::vector<std::thread::id> first;
  for (int call = 0; call < 3; ++call) {
    std::atomic<int> started = 0;
    std::atomic<int> flushing = 0;
    std::vector<std::thread::id> threads(3);
    const unsigned modes = call == 1 ? convc_set_ieee_float_modes() : convc_set_float_modes();
    dispatch(pool.get(), 3, [&](int share) {
      threads[share] = std::this_thread::get_id();
      flushing += flushes_denormals() ? 1 : 0;
      ++started;
      const auto deadline = std::chrono::steady_clock::now() + 20s;
      while (started < 3 && std::chrono::steady_clock::now() < deadline) std::this_thread::yield();
      if (share == 2) std::this_thread::sleep_for(20ms);  // so that the caller sleeps too
    });
    convc_restore_float_modes(modes);
    if (call == 0) first = threads;
    CHECK(threads == first);
    CHECK(threads[0] == std::this_thread::get_id());
    CHECK(threads[1] != threads[2]);
    CHECK(flushing == (call == 1 ? 0 : 3));

    const std::clock_t before = std::clock();
    std::this_thread::sleep_for(100ms);
    CHECK(std::clock() - before < CLOCKS_PER_SEC / 50);
  }
}

TEST_CASE("workers leave the app's signals to its threads, but not their own faults", "[runtime]") {
  const Pool pool = own(convc_pool_create(2));
  sigset_t blocked;
  std::atomic<bool> has_looked = false;
  dispatch(pool.get(), 2, [&](int share) {
    if (share == 1) {
      pthread_sigmask(SIG_BLOCK, nullptr, &blocked);
      has_looked = true;
    }
    while (!has_looked) std::this_thread::yield();  // or the caller might take the worker's share
  });
  CHECK(sigismember(&blocked, SIGINT) == 1);
  CHECK(sigismember(&blocked, SIGSEGV) == 0);
}

TEST_CASE("several callers share a pool", "[runtime]") {
  const Pool pool = own(convc_pool_create(3));
  std::atomic<int> good = 0;
  std::vector<std::thread> callers(4);
  for (std::thread& caller : callers)
    caller = std::thread([&] { good += count_good_calls(pool.get(), 20'000); });
  for (std::thread& caller : callers) caller.join();
  CHECK(good == 80'000);
}

TEST_CASE("an app's executor runs the shares, and keeps its float modes", "[runtime]") {
  const auto backwards = [](void* user, convc_task task, void* context, int shares) {
    const unsigned modes = convc_set_ieee_float_modes();  // as on another thread
    for (int share = shares - 1; share >= 0; --share) task(context, share);
    *static_cast<std::string*>(user) += flushes_denormals() ? "flushing" : "as it was";
    convc_restore_float_modes(modes);
  };
  std::string log;
  const Pool pool = own(convc_pool_from_executor(backwards, &log));
  const unsigned modes = convc_set_float_modes();
  dispatch(pool.get(), 3,
           [&](int share) { log += std::to_string(share) + (flushes_denormals() ? " flushing, " : ", "); });
  convc_restore_float_modes(modes);
  CHECK(log == "2 flushing, 1 flushing, 0 flushing, as it was");
}

TEST_CASE("the runtime is under 20 KB of code", "[runtime]") {
  const std::string table = run_process({"size", "--totals", CONVC_RUNTIME_LIBRARY}).output;
  const size_t last_line = table.rfind('\n', table.rfind("(TOTALS)"));
  REQUIRE(last_line != std::string::npos);
  const long code_bytes = std::stol(table.substr(last_line));
  CHECK(code_bytes > 0);
  CHECK(code_bytes < 20'000);
}

TEST_CASE("the pool is clean under ThreadSanitizer", "[runtime][slow]") {
  const Scratch scratch;
  const std::filesystem::path runtime = source_dir() / "runtime";
  const ProcessResult built = run_process({"gcc", "-O1", "-g", "-fsanitize=thread", "-I", runtime / "include",
                                           source_dir() / "tests/runtime/stress.c", runtime / "src/threads.c",
                                           runtime / "src/dispatch.c", runtime / "src/float_modes.c"},
                                          scratch.path());
  INFO(built.errors);
  REQUIRE(built.status == 0);
  const ProcessResult ran = run_process({"./a.out"}, scratch.path());
  INFO(ran.errors);
  CHECK(ran.errors.empty());
  CHECK(ran.status == 0);
}

TEST_CASE("a million calls on more threads than cores", "[runtime][slow]") {
  const int threads = 4 * static_cast<int>(std::thread::hardware_concurrency()) + 1;
  CHECK(count_good_calls(own(convc_pool_create(threads)).get(), 1'000'000) == 1'000'000);
}

}  // namespace
}  // namespace convc::test
