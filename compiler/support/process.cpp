#include "support/process.h"

#include <cerrno>
#include <chrono>
#include <iterator>
#include <sstream>
#include <system_error>
#include <thread>

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/deferred_signals.h"
#include "support/error.h"
#include "support/files.h"

namespace convc {
namespace {

// Passes on a request to stop. Returns the error number, or zero.
int wait_for(pid_t child, int& status) {
  while (true) {
    const pid_t ended = waitpid(child, &status, WNOHANG);
    if (ended != 0) return ended < 0 ? errno : 0;
    if (DeferredSignals::any_waits()) kill(child, SIGTERM);
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

}  // namespace

std::vector<std::string> split_words(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), std::istream_iterator<std::string>()};
}

ProcessResult run_process(const std::vector<std::string>& command, const std::filesystem::path& folder,
                          std::string_view input) {
  ensure(!command.empty(), "a command names a program");
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (const std::string& word : command) arguments.push_back(const_cast<char*>(word.c_str()));
  arguments.push_back(nullptr);

  const DeferredSignals signals;
  DeferredSignals::throw_if_any_waits();
  // Files, since a pipe that fills would stall the program.
  const TemporaryDirectory streams;
  const std::filesystem::path source = streams.path() / "input";
  write_file(source, input);
  const std::filesystem::path output = streams.path() / "output";
  const std::filesystem::path errors = streams.path() / "errors";
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, source.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, errors.c_str(), O_WRONLY | O_CREAT, 0600);
  if (!folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());

  // The program defers no signal.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_setsigmask(&attributes, &none);

  pid_t child = 0;
  int failure = posix_spawnp(&child, arguments[0], &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  int status = 0;
  if (failure == 0) failure = wait_for(child, status);
  if (failure != 0) {
    throw Error({}, fmt::format("cannot run '{}': {}", command[0], std::generic_category().message(failure)));
  }
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(output),
          read_file(errors)};
}

std::string describe_failure(const std::vector<std::string>& command, const ProcessResult& result) {
  constexpr size_t most_shown = 4000;
  return fmt::format("'{}' ended with status {}\n{}", command.front(), result.status,
                     result.errors.substr(0, most_shown));
}

}  // namespace convc
