#include "tools/timing.h"

#include <algorithm>

namespace convc {

double median(std::vector<double> samples) {
  std::ranges::sort(samples);
  return (samples[(samples.size() - 1) / 2] + samples[samples.size() / 2]) / 2;
}

Timing time_rounds(const std::function<void()>& run, int rounds, double round_seconds,
                   const std::function<void(int)>& after_round) {
  run();  // pays for the page faults
  int64_t runs = 0;
  for (const Stopwatch warm_up; runs == 0 || warm_up.seconds() < round_seconds; ++runs) run();

  std::vector<double> samples;
  for (int round = 0; round < rounds; ++round) {
    const Stopwatch watch;
    for (int64_t i = 0; i < runs; ++i) run();
    samples.push_back(watch.seconds() / static_cast<double>(runs));
    if (after_round) after_round(round + 1);
  }
  const auto [fastest, slowest] = std::ranges::minmax(samples);
  return {median(samples), fastest, slowest, rounds, runs};
}

StepTiming time_steps(const std::function<void()>& step) {
  using Clock = Stopwatch::Clock;
  constexpr size_t fewest_steps = 1000;
  constexpr size_t most_steps = 200'000;
  constexpr std::chrono::milliseconds enough(500);

  std::vector<Clock::time_point> times(most_steps + 1);  // touched now, so that no step meets a page fault
  size_t steps = 0;
  times[0] = Clock::now();
  while (steps < fewest_steps || (steps < most_steps && times[steps] - times[0] < enough)) {
    step();
    times[++steps] = Clock::now();
  }
  std::vector<double> seconds(steps);
  for (size_t i = 0; i < steps; ++i)
    seconds[i] = std::chrono::duration<double>(times[i + 1] - times[i]).count();
  std::ranges::sort(seconds);
  return {median(seconds), seconds[(steps - 1) * 999 / 1000], static_cast<int64_t>(steps)};
}

}  // namespace convc
