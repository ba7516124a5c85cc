#include "tools/profile.h"

#include <algorithm>
#include <map>

#include "loop/parts.h"
#include "loop/range.h"
#include "tools/machine_rates.h"
#include "tools/runner.h"
#include "tools/timing.h"

namespace convc {
namespace {

// What each call does, in the order in which they run. The entry of a stream may also have a loop, and parts.
void list_work(const loop::Program& program, const loop::Function& function, const loop::Block& block,
               std::vector<loop::Work>& work) {
  for (const loop::Statement& statement : block) {
    if (const auto* loop = std::get_if<loop::Loop>(&statement.kind)) {
      for (int64_t turn = 0; turn < turns_of(function, *loop); ++turn) {
        list_work(program, function, loop->body, work);
      }
    } else if (const auto* call = std::get_if<loop::Call>(&statement.kind)) {
      const loop::Function& callee = program.functions[call->function];
      if (has_work(*call)) {
        work.push_back(call->work);
      } else {
        list_work(program, callee, callee.body, work);
      }
    }
  }
}

std::vector<CallProfile> time_calls(const loop::Program& program, const Target& target,
                                    std::span<const Tensor> inputs) {
  constexpr int fewest_runs = 11;
  constexpr int most_runs = 5000;
  constexpr double enough_seconds = 0.5;

  const auto executable = load_profiled_jit(program, target);
  const loop::Program& version = version_on_host(program, target).program;
  std::vector<loop::Work> entry;
  list_work(version, version.functions.back(), version.functions.back().body, entry);
  std::vector<std::vector<double>> samples(entry.size());
  CallFrame frame(program, inputs);
  frame.run(*executable);  // a stream's first step may make more calls
  const Stopwatch watch;
  for (int run = 0; run < fewest_runs || (run < most_runs && watch.seconds() < enough_seconds); ++run) {
    frame.run(*executable);
    const std::vector<double> seconds = executable->call_seconds();
    for (size_t call = 0; call < entry.size(); ++call) samples[call].push_back(seconds.at(call));
  }

  std::vector<CallProfile> calls;
  calls.reserve(entry.size());
  for (size_t call = 0; call < entry.size(); ++call) {
    calls.push_back({.work = entry[call], .seconds = median(samples[call])});
  }
  return calls;
}

// From a size that any first-level cache holds, up to the largest call's.
std::vector<Bandwidth> measure_bandwidths(const std::vector<CallProfile>& calls, const Target& target,
                                          int threads) {
  constexpr int64_t smallest = int64_t{16} << 10;
  constexpr int64_t beyond_caches = int64_t{256} << 20;
  int64_t largest = smallest;
  for (const CallProfile& call : calls) largest = std::max(largest, std::min(call.work.bytes, beyond_caches));

  std::vector<Bandwidth> bandwidths;
  for (int64_t bytes = smallest; bytes <= largest; bytes *= 4) {
    bandwidths.push_back({bytes, measure_read_rate(target, threads, bytes)});
  }
  return bandwidths;
}

// Takes the next size down, so that the bound errs towards too little time.
double bandwidth_for(const std::vector<Bandwidth>& bandwidths, int64_t bytes) {
  double rate = bandwidths.front().bytes_per_second;
  for (const Bandwidth& bandwidth : bandwidths) {
    if (bandwidth.bytes <= bytes) rate = bandwidth.bytes_per_second;
  }
  return rate;
}

}  // namespace

// The first and last bands may have other tiles, so only the first word of an algorithm is compared.
std::vector<CallProfile> group_bands(const std::vector<CallProfile>& calls) {
  std::vector<CallProfile> groups;
  std::vector<double> slowest;
  std::map<std::pair<std::string, std::string>, size_t> positions;
  for (const CallProfile& call : calls) {
    const std::string kind = call.work.algorithm.substr(0, call.work.algorithm.find_first_of(" ,"));
    const auto [position, is_new] = positions.try_emplace({call.work.layer, kind}, groups.size());
    if (is_new) {
      groups.push_back(call);
      slowest.push_back(call.seconds);
      continue;
    }
    CallProfile& group = groups[position->second];
    if (call.seconds > slowest[position->second]) {
      slowest[position->second] = call.seconds;
      group.work.algorithm = call.work.algorithm;
    }
    ++group.count;
    group.work.multiply_adds += call.work.multiply_adds;
    group.work.bytes += call.work.bytes;
    group.seconds += call.seconds;
    group.arithmetic_seconds += call.arithmetic_seconds;
    group.memory_seconds += call.memory_seconds;
    group.bound += call.bound;
  }
  return groups;
}

Profile profile(const loop::Program& program, const Target& target, std::span<const Tensor> inputs) {
  Profile result;
  result.calls = time_calls(program, target, inputs);
  const Target& level = version_on_host(program, target).target;
  result.multiply_adds_per_second = measure_multiply_add_rate(level, program.threads);
  result.bandwidths = measure_bandwidths(result.calls, level, program.threads);
  for (CallProfile& call : result.calls) {
    const loop::Work& work = call.work;
    call.arithmetic_seconds = static_cast<double>(work.multiply_adds) / result.multiply_adds_per_second;
    call.memory_seconds = static_cast<double>(work.bytes) / bandwidth_for(result.bandwidths, work.bytes);
    call.bound = std::max(call.arithmetic_seconds, call.memory_seconds);
  }
  result.calls = group_bands(result.calls);
  return result;
}

}  // namespace convc
