// Times any piece of work.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <vector>

namespace convc {

class Stopwatch {
 public:
  using Clock = std::chrono::steady_clock;

  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  Clock::time_point start_ = Clock::now();
};

double median(std::vector<double> samples);

struct Timing {  // seconds for each run
  double median = 0;
  double fastest = 0;
  double slowest = 0;
  int rounds = 0;
  int64_t runs_per_round = 0;
};

// Warms up, and then times rounds that each last about `round_seconds`, or one run if that is longer.
Timing time_rounds(const std::function<void()>& run, int rounds, double round_seconds,
                   const std::function<void(int rounds_done)>& after_round = {});

struct StepTiming {  // seconds, which include one reading of the clock
  double median = 0;
  double rare = 0;  // the 99.9th percentile
  int64_t steps = 0;
};

// Times each step of a stream by itself.
StepTiming time_steps(const std::function<void()>& step);

}  // namespace convc
