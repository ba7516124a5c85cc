// convc summary: lists a network's layers, sizes and memory, as text or as JSON.
#include <fmt/format.h>

#include "driver/arguments.h"
#include "driver/json.h"
#include "driver/progress.h"
#include "driver/streams.h"
#include "graph/quantization.h"
#include "loop/stream.h"
#include "tools/summary.h"
#include "tools/text.h"

namespace convc {
namespace {

struct Summary {
  Summary(const Graph& graph, CompileOptions options)
      : target(options.target.name), layers(summarize_layers(graph)), totals(totals_of(layers)) {
    options.on_schedule = [&](const Schedule& schedule) { mark_integer_layers(layers, schedule); };
    program = with_progress("Compiling", [&] { return compile(graph, options); });
    is_quantized = rounds_to_8_bits(graph) || program.has_integer_weights;
  }

  int64_t model_weight_bytes() const { return totals.parameters * traits(DType::Float32).bytes; }

  std::string target;
  std::vector<LayerSummary> layers;
  LayerTotals totals;
  loop::Program program;
  bool is_quantized = false;
};

std::string arithmetic_of(const LayerSummary& layer) {
  return layer.in_integers ? "int8" : "float32";
}

Json ports_json(const std::vector<Port>& ports) {
  Json json = Json::array();
  for (const Port& port : ports) {
    json.push_back({{"name", port.name}, {"dtype", traits(port.type).name}, {"shape", port.shape}});
  }
  return json;
}

// As in the header, the network's own timing is that of its first output.
void add_stream(Json& json, const loop::Stream& stream) {
  const auto timing_of = [](const loop::StreamOutput& output) -> Json {
    return {{"delay_frames", output.delay},
            {"warmup_frames", output.warmup},
            {"process_latency_frames", output.latency}};
  };
  json.update({{"frames", stream.frames},
               {"stride", stream.stride},
               {"blocks", stream.blocks},
               {"signal_frames", stream.signal_frames}});
  json.update(timing_of(stream.outputs.front()));
  for (size_t i = 0; i < stream.outputs.size(); ++i) json["outputs"][i].update(timing_of(stream.outputs[i]));
}

Json summary_json(const Summary& summary) {
  Json layers = Json::array();
  for (const LayerSummary& layer : summary.layers) {
    Json padding = Json::array();
    for (const Padding& axis : layer.padding) padding.push_back({axis.before, axis.after});
    layers.push_back({{"name", layer.name},
                      {"kind", layer.kind},
                      {"output_shape", layer.output_shape},
                      {"padding", padding},
                      {"parameters", layer.parameters},
                      {"macs", layer.multiply_adds},
                      {"arithmetic", arithmetic_of(layer)}});
  }
  Json json = {{"name", summary.program.name},
               {"target", summary.target},
               {"inputs", ports_json(summary.program.inputs)},
               {"outputs", ports_json(summary.program.outputs)},
               {"layers", layers},
               {"parameters", summary.totals.parameters},
               {"macs", summary.totals.multiply_adds},
               {"model_weight_bytes", summary.model_weight_bytes()},
               {"weight_bytes", packed_weight_bytes(summary.program)}};
  json[summary.program.stream ? "state_bytes" : "workspace_bytes"] = summary.program.workspace_bytes();
  if (summary.program.stream) add_stream(json, *summary.program.stream);
  return json;
}

void print_ports(std::string_view side, const std::vector<Port>& ports) {
  for (const Port& port : ports) fmt::print("{} {}: {}\n", side, printable(port.name), type_and_shape(port));
}

void print_stream(const loop::Program& program) {
  const loop::Stream& stream = *program.stream;
  fmt::print("Stream: steps of {}, total stride {}; the table is for a signal of {}\n",
             counted(stream.frames, "frame"), stream.stride, stream.signal_frames);
  for (size_t i = 0; i < stream.outputs.size(); ++i) {
    const loop::StreamOutput& output = stream.outputs[i];
    fmt::print("Frames of {}: delay {}, warm-up {}, added by process {}\n",
               printable(program.outputs[i].name), output.delay, output.warmup, output.latency);
  }
}

void print_summary(const Summary& summary) {
  std::vector<std::vector<std::string>> rows = {{"Layer", "Kind", "Output", "Padding", "Parameters", "MACs"}};
  for (const LayerSummary& layer : summary.layers) {
    rows.push_back({layer.name, layer.kind, format_shape(layer.output_shape), format_padding(layer.padding),
                    with_commas(layer.parameters), with_commas(layer.multiply_adds)});
    if (summary.is_quantized) rows.back().push_back(layer.multiply_adds > 0 ? arithmetic_of(layer) : "");
  }
  rows.push_back({"Total", "", "", "", with_commas(summary.totals.parameters),
                  with_commas(summary.totals.multiply_adds)});
  if (summary.is_quantized) {
    rows.front().emplace_back("Arithmetic");
    rows.back().emplace_back();
  }

  print_ports("Input", summary.program.inputs);
  print_ports("Output", summary.program.outputs);
  fmt::print("\n{}\n", format_table(rows, 4));
  fmt::print("Weights: {} bytes packed for {}, from {} {}\n",
             with_commas(packed_weight_bytes(summary.program)), summary.target,
             with_commas(summary.model_weight_bytes()), summary.is_quantized ? "as float32" : "in the model");
  fmt::print("{}: {} bytes\n", summary.program.stream ? "State" : "Workspace",
             with_commas(summary.program.workspace_bytes()));
  if (summary.program.stream) print_stream(summary.program);
}

}  // namespace

ExitStatus execute(const SummaryCommand& command) {
  const CompileOptions options = resolve(command.kernels);
  const Summary summary(load(command.model, command.kernels).graph, options);
  if (command.json) {
    print_json(summary_json(summary));
  } else {
    print_summary(summary);
  }
  return ExitStatus::Done;
}

}  // namespace convc
