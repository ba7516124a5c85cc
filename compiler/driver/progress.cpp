#include "driver/progress.h"

#include <algorithm>
#include <chrono>
#include <cstdio>

#include <fmt/format.h>
#include <unistd.h>

#include "support/deferred_signals.h"

namespace convc {
namespace {

bool is_turned_off = false;

void show(const std::string& text) {
  std::fputs(text.c_str(), stderr);
}

}  // namespace

Progress::Progress(std::string_view activity) {
  if (is_turned_off || isatty(STDERR_FILENO) == 0) return;
  const DeferredSignals signals;  // the new thread keeps them blocked, and so takes none
  thread_ = std::thread(&Progress::show_until_finished, this, std::string(activity));
}

Progress::~Progress() {
  if (!thread_.joinable()) return;
  {
    const std::lock_guard lock(mutex_);
    finished_ = true;
  }
  wake_.notify_one();
  thread_.join();
}

void Progress::set_done(int64_t done, int64_t total) {
  const std::lock_guard lock(mutex_);
  percent_ = 100 * done / std::max<int64_t>(total, 1);
}

void Progress::turn_off() {
  is_turned_off = true;
}

// Carriage returns and spaces work on every terminal, as escape codes would not.
void Progress::show_until_finished(const std::string& activity) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds interval(250);
  const Clock::time_point start = Clock::now();
  size_t width = 0;
  std::unique_lock lock(mutex_);
  while (!wake_.wait_for(lock, interval, [this] { return finished_; })) {
    const std::chrono::duration<double> elapsed = Clock::now() - start;
    const std::string done = percent_ < 0 ? "" : fmt::format(" {}%,", percent_);
    const std::string line = fmt::format("{}:{} {:.1f} s", activity, done, elapsed.count());
    width = std::max(width, line.size());
    show(fmt::format("\r{:{}}", line, width));
  }
  if (width > 0) show(fmt::format("\r{:{}}\r", "", width));
}

}  // namespace convc
