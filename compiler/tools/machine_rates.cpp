#include "tools/machine_rates.h"

#include <algorithm>

#include "loop/builder.h"
#include "loop/verify.h"
#include "support/arithmetic.h"
#include "tools/runner.h"
#include "tools/timing.h"

namespace convc {
namespace {

using loop::Index;

// Each thread updates a set of independent sums, in `passes` over `steps` vectors for each sum.
struct Probe {
  int threads = 1;
  int lanes = 1;
  int64_t sums = 1;
  int64_t passes = 1;
  int64_t steps = 1;
  bool reads_memory = false;  // adds a vector from memory to each sum, instead of a product of registers

  int64_t floats_per_thread() const { return steps * sums * lanes; }
  double lane_updates() const { return static_cast<double>(threads * passes * floats_per_thread()); }
};

loop::Function probe_kernel(const Probe& probe, const loop::Buffer& workspace) {
  loop::Builder b(probe.threads);
  const loop::BufferId data = b.add_buffer(workspace);
  const Index start = b.share() * probe.floats_per_thread();
  const auto place = [&](const Index& step, int64_t sum) {
    return start + (step * probe.sums + sum) * probe.lanes;
  };

  // The sums come from memory and go back there, or the optimiser would drop or merge them.
  std::vector<loop::Val> sums;
  sums.reserve(probe.sums);
  for (int64_t i = 0; i < probe.sums; ++i)
    sums.push_back(b.variable("sum", b.load(data, place(0, i), probe.lanes)));
  const loop::Val factor = b.load(data, start, probe.lanes);
  b.repeat("pass", probe.passes, [&](const Index&) {
    b.repeat("step", probe.steps, [&](const Index& step) {
      for (int64_t i = 0; i < probe.sums; ++i) {
        b.assign(sums[i], probe.reads_memory ? sums[i] + b.load(data, place(step, i), probe.lanes)
                                             : multiply_add(sums[i], factor, factor));
      }
    });
  });
  for (int64_t i = 0; i < probe.sums; ++i) b.store(data, place(0, i), sums[i]);
  return std::move(b).finish("probe", "");
}

loop::Program probe_program(const Probe& probe) {
  const loop::Buffer workspace{"workspace", DType::Float32, probe.threads * probe.floats_per_thread(), true};
  loop::Function entry{.name = "run", .buffers = {workspace, {.name = "weights"}}};
  entry.body.push_back({loop::Call{.function = 0, .arguments = {{.buffer = 0}}}});
  loop::Program program{.name = "probe", .threads = probe.threads, .workspace_floats = workspace.size};
  program.functions = {probe_kernel(probe, workspace), entry};
  loop::verify(program);
  return program;
}

// The best of many short rounds, since anything else on the machine only slows a round down.
double lane_updates_per_second(const Probe& probe, const Target& target) {
  const loop::Program program = probe_program(probe);
  const auto executable = load_jit(program, target);
  std::vector<std::byte> zeros(program.workspace_bytes());
  const auto run = [&] { executable->run({}, {}, zeros.data()); };
  return probe.lane_updates() / time_rounds(run, 25, 0.001).fastest;
}

}  // namespace

double measure_multiply_add_rate(const Target& target, int threads) {
  // Enough sums to hide the latency, with registers left for the operands.
  const int64_t sums = std::clamp(target.registers - 4, 1, 24);
  return lane_updates_per_second({.threads = threads, .lanes = target.lanes, .sums = sums, .passes = 100'000},
                                 target);
}

double measure_read_rate(const Target& target, int threads, int64_t bytes) {
  constexpr int64_t bytes_in_a_run = int64_t{32} << 20;
  constexpr int64_t float_bytes = sizeof(float);
  Probe probe{.threads = threads, .lanes = target.lanes, .sums = 8, .reads_memory = true};
  probe.steps = ceil_div(bytes, threads * probe.sums * probe.lanes * float_bytes);
  probe.passes = ceil_div(bytes_in_a_run, bytes);
  return lane_updates_per_second(probe, target) * float_bytes;
}

}  // namespace convc
