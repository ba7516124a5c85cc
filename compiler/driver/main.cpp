// Runs the command line, and turns each kind of failure into a message and an exit status.
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <new>

#include <fmt/core.h>

#include "backend/library.h"
#include "driver/command_line.h"
#include "driver/diagnostics.h"

namespace convc {
namespace {

ExitStatus report(const Error& error, ExitStatus status = ExitStatus::BadInput) {
  std::fflush(stdout);
  std::fputs(format_error(error).c_str(), stderr);
  return status;
}

// An exception would have to unwind through LLVM, which is built without them.
[[noreturn]] void exit_out_of_memory() {
  std::fflush(stdout);
  std::fputs("convc: error: out of memory\nhelp: free some, or use a smaller --shape or --optimize size\n",
             stderr);
  std::_Exit(static_cast<int>(ExitStatus::BadInput));
}

ExitStatus run_and_report(int argc, char** argv) {
  try {
    const ExitStatus status = parse_and_execute(argc, argv);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
      throw Error({}, "cannot write to standard output");
    return status;
  } catch (const Error& error) {
    return report(error);
  } catch (const std::filesystem::filesystem_error& error) {
    return report({{.file = error.path1().string()}, error.code().message()});
  } catch (const std::system_error& error) {
    return report({{}, error.what()});
  } catch (const std::bad_alloc&) {
    exit_out_of_memory();
  } catch (const std::exception& error) {
    return report(
        {{},
         fmt::format("internal error: {}", error.what()),
         "this is a bug in convc, not in your model; please report it with the model and the command"},
        ExitStatus::Bug);
  }
}

}  // namespace
}  // namespace convc

int main(int argc, char** argv) {
  std::signal(SIGXFSZ, SIG_IGN);  // a limit on file size is then a failed write, like a full disk
  std::set_new_handler(convc::exit_out_of_memory);
  convc::send_llvm_allocation_failures_to_new_handler();
  return static_cast<int>(convc::run_and_report(argc, argv));
}
