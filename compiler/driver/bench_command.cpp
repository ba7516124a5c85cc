// convc bench: times a network, and reports as text or as JSON.
#include <map>

#include <fmt/format.h>

#include "driver/arguments.h"
#include "driver/json.h"
#include "driver/progress.h"
#include "driver/streams.h"
#include "graph/seeded_inputs.h"
#include "loop/stream.h"
#include "tools/profile.h"
#include "tools/summary.h"
#include "tools/text.h"
#include "tools/timing.h"

namespace convc {
namespace {

constexpr double round_seconds = 0.05;
constexpr double micro = 1e6;
constexpr double giga = 1e9;

struct Measurement {
  Timing rounds;
  StepTiming steps;  // of a stream
};

Measurement measure(const BenchCommand& command, const loop::Program& program, const Target& target,
                    std::span<const Tensor> inputs) {
  const auto executable =
      with_progress("Generating code", [&] { return load_executable(program, target, command.backend); });
  CallFrame frame(program, inputs);
  const auto run = [&] { frame.run(*executable); };

  Progress progress("Timing");
  const auto show_rounds = [&](int done) { progress.set_done(done, command.rounds); };
  const Timing rounds = time_rounds(run, command.rounds, round_seconds, show_rounds);
  return {rounds, program.stream ? time_steps(run) : StepTiming{}};
}

// A stream's are those of one step.
std::vector<Tensor> inputs_of_a_call(Graph graph, const loop::Program& program) {
  for (size_t i = 0; i < graph.inputs.size(); ++i) graph.inputs[i].port = program.inputs[i];
  return seeded_inputs(graph, 0);
}

std::string microseconds(double seconds) {
  return fmt::format("{:.{}f}", seconds * micro, seconds * micro < 100 ? 2 : 0);
}

std::string percent(double part, double whole) {
  return whole > 0 ? fmt::format("{:.0f}%", 100 * part / whole) : "-";
}

std::string limit_of(const CallProfile& call) {
  return call.arithmetic_seconds >= call.memory_seconds ? "arithmetic" : "memory";
}

Json profile_json(const Profile& profile, const std::vector<LayerSummary>& layers) {
  std::map<std::string, std::string> kinds;
  for (const LayerSummary& layer : layers) kinds.emplace(layer.name, layer.kind);

  Json bandwidths = Json::array();
  for (const Bandwidth& bandwidth : profile.bandwidths) {
    bandwidths.push_back({{"bytes", bandwidth.bytes}, {"bytes_per_second", bandwidth.bytes_per_second}});
  }
  Json calls = Json::array();
  for (const CallProfile& call : profile.calls) {
    calls.push_back({{"layer", call.work.layer},
                     {"kind", kinds[call.work.layer]},
                     {"algorithm", call.work.algorithm},
                     {"count", call.count},
                     {"macs", call.work.multiply_adds},
                     {"bytes", call.work.bytes},
                     {"microseconds", call.seconds * micro},
                     {"bound_microseconds", call.bound * micro},
                     {"limit", limit_of(call)}});
  }
  return {
      {"macs_per_second", profile.multiply_adds_per_second}, {"bandwidths", bandwidths}, {"calls", calls}};
}

void print_profile(const Profile& profile) {
  double total = 0;
  double total_bound = 0;
  for (const CallProfile& call : profile.calls) {
    total += call.seconds;
    total_bound += call.bound;
  }
  std::vector<std::vector<std::string>> rows = {
      {"Layer", "Algorithm", "Limit", "Calls", "Time (us)", "Of total", "Bound (us)", "Reached"}};
  for (const CallProfile& call : profile.calls) {
    rows.push_back({call.work.layer, call.work.algorithm, limit_of(call), std::to_string(call.count),
                    microseconds(call.seconds), percent(call.seconds, total), microseconds(call.bound),
                    percent(call.bound, call.seconds)});
  }
  rows.push_back(
      {"Total", "", "", "", microseconds(total), "", microseconds(total_bound), percent(total_bound, total)});

  std::vector<std::string> bandwidths;
  bandwidths.reserve(profile.bandwidths.size());
  for (const auto& [bytes, rate] : profile.bandwidths) {
    bandwidths.push_back(fmt::format("{:.0f} over {} KB", rate / giga, with_commas(bytes >> 10)));
  }
  fmt::print("\n{}\n", format_table(rows, 3));
  fmt::print("Measured peak: {:.1f} GFLOP/s. Reads in GB/s: {}.\n",
             2 * profile.multiply_adds_per_second / giga, fmt::join(bandwidths, ", "));
}

Json measurement_json(const Measurement& measured, const loop::Program& program, const Target& target,
                      const std::vector<LayerSummary>& layers) {
  const auto& [timing, steps] = measured;
  Json json = {{"name", program.name},
               {"target", target.name},
               {"threads", program.threads},
               {"rounds", timing.rounds},
               {"runs_per_round", timing.runs_per_round},
               {"macs", totals_of(layers).multiply_adds},
               {"median_microseconds", timing.median * micro},
               {"min_microseconds", timing.fastest * micro},
               {"max_microseconds", timing.slowest * micro}};
  if (program.stream) {
    json.update({{"frames", program.stream->frames},
                 {"signal_frames", program.stream->signal_frames},
                 {"steps", steps.steps},
                 {"step_median_microseconds", steps.median * micro},
                 {"step_p999_microseconds", steps.rare * micro}});
  }
  return json;
}

void print_measurement(const Measurement& measured, const loop::Program& program, const Target& target) {
  const auto& [timing, steps] = measured;
  fmt::print("{} on {}, {}: {} us (median of {} of {}; {} to {})\n", program.name, target.name,
             counted(program.threads, "thread"), microseconds(timing.median), counted(timing.rounds, "round"),
             counted(timing.runs_per_round, "run"), microseconds(timing.fastest),
             microseconds(timing.slowest));
  if (!program.stream) return;
  fmt::print("A step of {}, timed singly: median {} us, 99.9th percentile {} us ({} steps)\n",
             counted(program.stream->frames, "frame"), microseconds(steps.median), microseconds(steps.rare),
             with_commas(steps.steps));
}

}  // namespace

ExitStatus execute(const BenchCommand& command) {
  if (command.profile && command.backend != Backend::Llvm) throw Error({}, "--profile needs --backend llvm");
  const CompileOptions options = resolve(command.kernels);
  const Graph graph = load(command.model, command.kernels).graph;
  const loop::Program program = with_progress("Compiling", [&] { return compile(graph, options); });
  const std::vector<Tensor> inputs = inputs_of_a_call(graph, program);
  const Measurement measured = measure(command, program, options.target, inputs);
  const auto measure_profile = [&] {
    const Progress progress("Profiling");
    return profile(program, options.target, inputs);
  };

  if (command.json) {
    const std::vector<LayerSummary> layers = summarize_layers(graph);
    Json json = measurement_json(measured, program, options.target, layers);
    if (command.profile) json["profile"] = profile_json(measure_profile(), layers);
    print_json(json);
  } else {
    print_measurement(measured, program, options.target);
    if (command.profile) print_profile(measure_profile());
  }
  return ExitStatus::Done;
}

}  // namespace convc
