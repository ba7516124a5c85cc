#include "driver/command_line.h"

#include <algorithm>
#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "lower/stream.h"
#include "support/spelling.h"

namespace convc {
namespace {

constexpr int most_threads = 256;
constexpr int most_sample_rate = 100'000'000;

// The first choice is the default.
template <class T>
void add_choice(CLI::App& app, const std::string& option, T& value,
                const std::vector<std::pair<std::string, T>>& choices, const std::string& help) {
  std::vector<std::string> words;
  words.reserve(choices.size());
  for (const auto& choice : choices) words.push_back(choice.first);
  const auto choose = [&value, choices](const std::string& word) {
    for (const auto& choice : choices) {
      if (choice.first == word) value = choice.second;
    }
  };
  app.add_option_function<std::string>(option, choose, help)
      ->check(CLI::IsMember(words).description(""))
      ->type_name(fmt::format("{}", fmt::join(words, "|")));
}

// An unset shell variable must not pass for the current folder, or for an option that was left out.
CLI::Option* add_text(CLI::App& app, const std::string& option, std::string& value, const std::string& type,
                      const std::string& help) {
  const auto not_empty = [](const std::string& text) { return text.empty() ? "the value is empty" : ""; };
  return app.add_option(option, value, help)->type_name(type)->check(not_empty);
}

void add_count(CLI::App& app, const std::string& option, int& value, int least, int most,
               const std::string& help) {
  app.add_option(option, value, fmt::format("{} (default: {})", help, value))
      ->type_name("N")
      ->check(CLI::Range(least, most).description(""));
}

void add_options(CLI::App& app, ModelOptions& model) {
  add_text(app, "MODEL", model.file, "", "A spec (.yaml) or an ONNX file (.onnx)")->required();
  app.add_option("--shape", model.shapes, "An input's sizes, where the model leaves them open; repeatable")
      ->type_name("NAME=1x3x224x224")
      ->allow_extra_args(false);
  app.add_flag("--random-weights", model.random_weights,
               "Use seeded values for the weights that a spec lacks");
}

void add_options(CLI::App& app, KernelOptions& kernels) {
  add_text(
      app, "--target", kernels.target, "TARGET",
      "native (default), portable, generic, x86-64, x86-64-v3, x86-64-v4, aarch64, or an LLVM CPU or triple");
  add_count(app, "--threads", kernels.threads, 1, most_threads, "Share the work among up to N threads");
  add_choice(
      app, "--optimize", kernels.optimize_size, {{"speed", false}, {"size", true}},
      "size keeps the weights near the model's own size; --target generic implies it under --math fast");
  add_choice(app, "--math", kernels.reproducible, {{"fast", false}, {"reproducible", true}},
             "reproducible gives the same bits on every target, back end and thread count");
  app.add_flag("--constant-time", kernels.constant_time,
               "No path of the code depends on tensor values: no Winograd that needs a run-time guard");
  add_choice(app, "--unroll", kernels.unroll_fully, {{"auto", false}, {"full", true}},
             "full leaves no loop, and makes the weights constants in the code; for small networks");
  CLI::Option* stream = app.add_option("--stream", kernels.stream_frames,
                                       "Take a signal in steps of this many frames, and keep its history")
                            ->type_name("FRAMES")
                            ->check(CLI::Range(int64_t{1}, most_stream_frames).description(""));
  app.add_option("--stream-axis", kernels.stream_axis,
                 "The input's axis that is time, from 0 (default: its first spatial axis)")
      ->type_name("AXIS")
      ->needs(stream);
  app.add_flag("--dump", kernels.dump, "Print the graph, the schedule and the loops to standard error");
}

void add_options(CLI::App& app, InputOptions& inputs, const std::string& help) {
  CLI::Option* files = app.add_option("-i,--input", inputs.files, help)->type_name("[NAME=]FILE");
  add_text(app, "--pixel-range", inputs.pixel_range, "LO:HI", "What black and white become in a float input")
      ->needs(files);
  add_text(app, "--background", inputs.background, "COLOR",
           "Composite transparent images over black, white or RRGGBB")
      ->needs(files);
}

void add_options(CLI::App& app, ToleranceOptions& tolerance) {
  app.add_option(
      "--rtol", tolerance.relative,
      "Error allowed in each element, relative to its expected value (default: 1e-4; 0 for integers)");
  app.add_option("--atol", tolerance.absolute,
                 "Absolute error allowed in each element, in addition (default: 2.4e-38; 0 for integers)");
}

void add_labels(CLI::App& app, std::string& file) {
  add_text(app, "--labels", file, "FILE", "The names of the classes, one on each line");
}

void add_backend(CLI::App& app, Backend& backend) {
  add_choice(app, "--backend", backend,
             {{"llvm", Backend::Llvm}, {"cpp", Backend::Cpp}, {"reference", Backend::Reference}},
             "LLVM's JIT (default), the generated C++ built by $CXX, or the float64 reference");
}

void add_options(CLI::App& app, CompileCommand& command) {
  add_text(app, "-o,--output", command.directory, "DIR", "The folder to write to")->required();
  add_choice(app, "--emit", command.emit, {{"cpp", Emit::Cpp}, {"llvm", Emit::Llvm}, {"obj", Emit::Object}},
             "Beside NAME.h, write NAME.cpp (default), NAME.ll or NAME.o");
  add_text(app, "--name", command.name, "NAME", "Default: the spec's name, or the file's stem");
  add_options(app, command.kernels);
  app.add_flag("--unoptimized", command.unoptimized, "With --emit llvm: the IR before LLVM's passes");
  app.add_flag("--harness", command.harness,
               "Also write NAME_harness.c, a program for 'golden check' to run");
  add_text(app, "--depfile", command.depfile, "FILE", "Write a Make rule that lists every file read");
}

void add_options(CLI::App& app, RunCommand& command) {
  add_options(app, command.inputs, "A .npy, .pb, WAV, PNG or JPEG file for each input");
  app.add_option("-o,--output", command.outputs, "Save outputs as .npy, .pb, WAV or PNG")
      ->type_name("[NAME=]FILE");
  app.add_option("--sample-rate", command.sample_rate, "Of WAV outputs (default: from the first WAV input)")
      ->type_name("HZ")
      ->check(CLI::Range(1, most_sample_rate).description(""));
  add_labels(app, command.labels);
  add_count(app, "--top", command.top, 0, 1'000'000, "List the N best classes of a vector of scores");
  add_backend(app, command.backend);
  add_options(app, command.kernels);
}

void add_options(CLI::App& app, SummaryCommand& command) {
  app.add_flag("--json", command.json, "Print JSON");
  add_options(app, command.kernels);
}

void add_options(CLI::App& app, BenchCommand& command) {
  app.add_flag("--profile", command.profile, "Give each kernel's time beside the least that it could take");
  app.add_flag("--json", command.json, "Print JSON");
  add_count(app, "--rounds", command.rounds, 1, 10'000, "Take the median of N rounds");
  add_choice(app, "--backend", command.backend, {{"llvm", Backend::Llvm}, {"cpp", Backend::Cpp}},
             "LLVM's JIT (default), or the generated C++ built by $CXX");
  add_options(app, command.kernels);
}

void add_options(CLI::App& app, GoldenRecordCommand& command) {
  add_text(app, "DIR", command.directory, "", "Gets test_data_set_N/{input,output}_K.pb")->required();
  add_options(app, command.inputs, "The inputs of one case after another. Default: one seeded case");
  CLI::Option* append = app.add_flag("--append", command.append, "Add cases after those that DIR holds");
  app.add_flag("--force", command.force,
               "Record over the cases in DIR; without --input, from their own inputs")
      ->excludes(append);
  // These matter only with --math reproducible, since otherwise no kernel runs.
  add_options(app, command.tolerance);
  add_backend(app, command.backend);
  add_options(app, command.kernels);
}

void add_options(CLI::App& app, GoldenCheckCommand& command) {
  add_text(app, "DIR", command.directory, "", "Recorded goldens, or any ONNX test case")->required();
  add_options(app, command.tolerance);
  const CLI::Option* exact =
      app.add_flag("--exact", command.exact, "Want the very bits that 'record --math reproducible' stored")
          ->excludes("--rtol", "--atol");
  add_text(app, "--junit", command.junit, "FILE", "Also write the results as JUnit XML");
  add_text(app, "--emulator", command.emulator, "COMMAND",
           "Run a target that this machine cannot, such as aarch64 through qemu-aarch64");
  add_backend(app, command.backend);
  add_options(app, command.kernels);
  app.get_option("--math")->check([exact](const std::string& math) {
    return exact->count() > 0 && math != "reproducible" ? "--exact needs reproducible" : "";
  });
}

void add_options(CLI::App& app, InspectCommand& command) {
  add_options(app, command.inputs, "A file for each input, as for 'run'. Default: seeded inputs");
  add_text(app, "-o,--output", command.directory, "DIR", "The folder that gets index.html")->required();
  add_labels(app, command.labels);
  add_options(app, command.kernels);
}

// The command runs once the whole line is parsed, and leaves its result in `status`.
template <class Command>
void add_command(CLI::App& parent, ExitStatus& status, const std::string& name,
                 const std::string& description, const std::string& example, Command initial = {}) {
  CLI::App& app = *parent.add_subcommand(name, description);
  app.footer("Example:\n  convc " + example);
  const auto command = std::make_shared<Command>(std::move(initial));
  add_options(app, command->model);
  add_options(app, *command);
  app.callback([command, &status] { status = execute(*command); });
}

void add_commands(CLI::App& app, ExitStatus& status, const std::vector<std::string>& program) {
  add_command<CompileCommand>(app, status, "compile", "Write a network's header and code",
                              "compile specs/lenet.yaml -o out --emit obj --target x86-64-v3");
  add_command<RunCommand>(app, status, "run", "Run a network on tensor or image files",
                          "run specs/lenet.yaml --input specs/digits/7.png --output scores.npy");
  add_command<SummaryCommand>(app, status, "summary", "List a network's layers, sizes and memory",
                              "summary model.onnx --shape input=1x3x224x224");
  add_command<BenchCommand>(app, status, "bench", "Time a network", "bench specs/lenet.yaml --profile");
  add_command<InspectCommand>(app, status, "inspect",
                              "Write a page that shows the layers, filters and feature maps",
                              "inspect specs/lenet.yaml --input specs/digits/7.png -o page");

  CLI::App& golden = *app.add_subcommand("golden", "Record a network's outputs, and check against them");
  golden.require_subcommand(1);
  golden.footer(
      "Example:\n  convc golden record specs/lenet.yaml goldens\n"
      "  convc golden check specs/lenet.yaml goldens");
  add_command<GoldenRecordCommand>(golden, status, "record",
                                   "Store inputs with the outputs that they should give",
                                   "golden record specs/lenet.yaml goldens --input specs/digits/*.png");
  add_command<GoldenCheckCommand>(golden, status, "check",
                                  "Compare a back end's outputs with the stored ones",
                                  "golden check specs/lenet.yaml goldens --backend cpp --junit report.xml\n"
                                  "  convc golden check specs/lenet.yaml goldens -- ./lenet_harness",
                                  {.program = program});
}

Error usage_error(CLI::App& app, const CLI::ParseError& error) {
  std::string words = "convc";
  CLI::App* command = &app;
  while (!command->get_subcommands().empty()) {
    command = command->get_subcommands().front();
    words += " " + command->get_name();
  }
  const std::string help = fmt::format("see '{} --help'", words);
  // A misspelt word is the likelier cause, where the parser would complain of what is missing for want of it.
  const std::vector<std::string> unknown = command->remaining();
  if (unknown.empty()) return {{}, error.what(), help};

  std::vector<std::string> known;
  for (const CLI::App* subcommand : command->get_subcommands({})) known.push_back(subcommand->get_name());
  for (const CLI::Option* option : command->get_options()) known.push_back(option->get_name());
  const std::string suggestion = did_you_mean(unknown.front(), known);
  return {{},
          fmt::format("'{}' does not take '{}'", words, unknown.front()),
          suggestion.empty() ? help : suggestion};
}

// Takes what follows `--` off a line of `golden check`. Were it left to the parser, any stray word would be
// run.
std::vector<std::string> take_program(int& argc, char** argv) {
  const std::vector<std::string> words(argv, argv + argc);
  const auto dashes = std::ranges::find(words, "--");
  if (dashes == words.end() || dashes - words.begin() < 3 || words[1] != "golden" || words[2] != "check")
    return {};
  if (dashes + 1 == words.end()) throw Error({}, "no program follows '--'");
  argc = static_cast<int>(dashes - words.begin());
  return {dashes + 1, words.end()};
}

}  // namespace

ExitStatus parse_and_execute(int argc, char** argv) {
  CLI::App app("Compiles a convolutional network with fixed shapes into kernels made for it.", "convc");
  app.set_version_flag("--version", "convc " CONVC_VERSION);
  app.require_subcommand(1);
  app.get_formatter()->column_width(32);
  ExitStatus status = ExitStatus::Done;
  add_commands(app, status, take_program(argc, argv));
  app.footer(
      "Example:\n  convc compile specs/lenet.yaml -o out\n\n"
      "Exit status: 0 done, 1 a golden check differs, 2 bad input or usage, 3 a bug in convc.");
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {  // --help or --version
    app.exit(request);
  } catch (const CLI::ParseError& error) {
    throw usage_error(app, error);
  }
  return status;
}

}  // namespace convc
