// Holds back the signals that would stop convc while it changes files.
#pragma once

#include <csignal>

namespace convc {

// While this lasts, a request to stop waits, so that there is time to clean up. Any other thread must have
// been started while signals were deferred too, or one could go to it.
class DeferredSignals {
 public:
  DeferredSignals();
  ~DeferredSignals();
  DeferredSignals(const DeferredSignals&) = delete;
  DeferredSignals& operator=(const DeferredSignals&) = delete;

  static bool any_waits();
  static void throw_if_any_waits();

 private:
  sigset_t before_{};
};

}  // namespace convc
