#include "support/deferred_signals.h"

#include <array>

#include "support/error.h"

namespace convc {
namespace {

constexpr std::array stopping_signals = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};

}  // namespace

DeferredSignals::DeferredSignals() {
  sigset_t stopping;
  sigemptyset(&stopping);
  for (const int signal : stopping_signals) sigaddset(&stopping, signal);
  pthread_sigmask(SIG_BLOCK, &stopping, &before_);
}

DeferredSignals::~DeferredSignals() {
  pthread_sigmask(SIG_SETMASK, &before_, nullptr);
}

bool DeferredSignals::any_waits() {
  sigset_t waiting;
  sigpending(&waiting);
  for (const int signal : stopping_signals) {
    struct sigaction action{};
    sigaction(signal, nullptr, &action);
    const bool is_ignored = action.sa_handler == SIG_IGN;  // as under nohup
    if (sigismember(&waiting, signal) == 1 && !is_ignored) return true;
  }
  return false;
}

void DeferredSignals::throw_if_any_waits() {
  if (any_waits()) throw Error({}, "interrupted");
}

}  // namespace convc
