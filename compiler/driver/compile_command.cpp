// convc compile: writes a network's header and its code.
#include <algorithm>

#include <fmt/format.h>

#include "backend/emit.h"
#include "backend/names.h"
#include "driver/arguments.h"
#include "driver/depfile.h"
#include "driver/output_files.h"
#include "driver/progress.h"
#include "driver/streams.h"
#include "support/files.h"
#include "tools/harness_source.h"
#include "tools/summary.h"
#include "tools/text.h"

namespace convc {
namespace {

namespace fs = std::filesystem;

std::string code_file_name(const std::string& name, Emit emit) {
  switch (emit) {
    case Emit::Cpp: return name + ".cpp";
    case Emit::Llvm: return name + ".ll";
    case Emit::Object: return name + ".o";
  }
  return {};
}

std::vector<GeneratedFile> emit(const CompileCommand& command, const loop::Program& program,
                                const Target& target) {
  switch (command.emit) {
    case Emit::Cpp: return emit_cpp(program, target);
    case Emit::Llvm: return (command.unoptimized ? emit_unoptimized_llvm : emit_llvm)(program, target);
    case Emit::Object: return emit_object(program, target);
  }
  return {};
}

void check_options(const CompileCommand& command) {
  if (command.unoptimized && command.emit != Emit::Llvm) throw Error({}, "--unoptimized needs --emit llvm");
  if (!command.name.empty() && make_identifier(command.name) != command.name) {
    throw Error({}, fmt::format("--name '{}' cannot begin the names of C functions", command.name),
                fmt::format("use letters, digits and single underscores, such as '{}'",
                            make_identifier(command.name)));
  }
}

// A program finds NAME.h by putting its folder on the include path, which comes before the system's folders.
void check_hides_no_system_header(const std::string& name) {
  constexpr std::string_view system_headers =
      // Of C.
      " assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal stdalign"
      " stdarg stdatomic stdbit stdbool stdckdint stddef stdint stdio stdlib stdnoreturn string tgmath"
      " threads time uchar wchar wctype"
      // Of POSIX.
      " aio cpio devctl dirent dlfcn endian fcntl fmtmsg fnmatch ftw glob grp iconv langinfo libgen libintl"
      " monetary mqueue ndbm netdb nl_types poll pthread pwd regex sched search semaphore spawn strings"
      " stropts syslog tar termios ulimit unistd utime utmpx wordexp"
      // What those, or the C++ library's, include in turn.
      " alloca features syscall ";
  // Some file systems ignore case.
  if (to_upper(std::string(system_headers)).find(" " + to_upper(name) + " ") == std::string::npos) return;
  throw Error({}, fmt::format("the network's header, {}.h, would hide the system header of that name", name),
              fmt::format("choose another name, such as --name {}_net", name));
}

// NAME.cpp.HASH.bin
bool is_weights_file(const fs::path& file, const std::string& name) {
  const std::string hash = file.stem().extension().string();
  return file.extension() == ".bin" && file.stem().stem() == code_file_name(name, Emit::Cpp) &&
         hash.size() > 8 && hash.find_first_not_of("0123456789abcdef", 1) == std::string::npos;
}

// What earlier compiles of this name left, and the new files make useless: old weights, and code of another
// kind that was made for a different header.
std::vector<fs::path> find_stale_files(const fs::path& directory, const std::string& name, Emit emit,
                                       const GeneratedFile& header) {
  std::vector<fs::path> stale;
  const fs::path old_header = directory / header.name;
  const bool header_changes = !fs::is_regular_file(old_header) || read_file(old_header) != header.bytes;

  for (const std::string& file : {code_file_name(name, Emit::Cpp), code_file_name(name, Emit::Llvm),
                                  code_file_name(name, Emit::Object), harness_file_name(name)}) {
    if (header_changes && is_generated(directory / file)) stale.push_back(directory / file);
  }
  if (emit == Emit::Cpp || header_changes) {
    for (const fs::directory_entry& entry : fs::directory_iterator(directory)) {
      if (entry.is_regular_file() && is_weights_file(entry.path(), name)) {
        stale.push_back(entry.path());
      }
    }
  }
  return stale;
}

}  // namespace

ExitStatus execute(const CompileCommand& command) {
  check_options(command);
  const CompileOptions options = resolve(command.kernels);
  if (command.emit == Emit::Cpp) check_cpp_target(options.target);
  Model model = load(command.model, command.kernels);
  if (!command.name.empty()) model.graph.name = command.name;

  const std::string name = model.graph.name;
  check_hides_no_system_header(name);
  const fs::path directory = command.directory;
  const fs::path header = directory / (name + ".h");
  const fs::path code = directory / code_file_name(name, command.emit);
  const std::string help = "choose another folder with -o or another name with --name, or remove the file";
  protect_handwritten(header, help);
  if (command.emit != Emit::Object) protect_handwritten(code, help);
  if (command.harness) protect_handwritten(directory / harness_file_name(name), help);

  OutputFiles output;
  if (!command.depfile.empty())
    output.files.push_back({command.depfile, depfile_rule({code, header}, model.files)});
  const loop::Program program =
      with_progress("Compiling", [&] { return compile(std::move(model.graph), options); });
  std::vector<GeneratedFile> generated =
      with_progress("Generating code", [&] { return emit(command, program, options.target); });
  if (command.harness) generated.push_back(harness_file(program));
  output.find_stale = [&, new_header = generated.front()] {
    return find_stale_files(directory, name, command.emit, new_header);
  };
  // The header goes last: a build that finds it finds the rest.
  std::ranges::reverse(generated);
  for (GeneratedFile& file : generated)
    output.files.push_back({directory / file.name, std::move(file.bytes)});
  write_output_files(output, model.files);

  fmt::print("wrote {} and {} for {}{}: {} bytes of weights, {} of {}\n", printable(header.string()),
             printable(code.string()), options.target.name,
             command.kernels.target == "native" ? " (native)" : "", with_commas(packed_weight_bytes(program)),
             with_commas(program.workspace_bytes()), program.stream ? "state" : "workspace");
  return ExitStatus::Done;
}

}  // namespace convc
