// Shows on a terminal what a long command is doing.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

namespace convc {

// While this lasts, and once a moment has passed, one line of standard error names the activity and counts
// its seconds. The line is wiped at the end, so print nothing until then. Where standard error is no
// terminal, nothing is written at all.
class Progress {
 public:
  explicit Progress(std::string_view activity);
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  void set_done(int64_t done, int64_t total);  // adds a percentage to the line

  static void turn_off();  // for a command that has other uses for standard error

 private:
  void show_until_finished(const std::string& activity);

  std::mutex mutex_;
  std::condition_variable wake_;
  bool finished_ = false;
  int64_t percent_ = -1;
  std::thread thread_;  // of its own, since LLVM and the kernels do not report back while they work
};

// Returns the result of the work.
template <class Work>
auto with_progress(std::string_view activity, Work work) {
  const Progress progress(activity);
  return work();
}

}  // namespace convc
