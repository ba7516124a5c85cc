#include "lower/lower.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "lower/function_pool.h"
#include "lower/kernel.h"
#include "lower/weight_pool.h"

namespace convc::lower {
namespace {

Tensor convert_constant(const Tensor& tensor, DType element) {
  if (tensor.type() == element) return tensor;
  Tensor converted(element, tensor.shape());
  for (int64_t i = 0; i < tensor.size(); ++i) converted.set(i, tensor.at(i));
  return converted;
}

DType scratch_element(const Algorithm& algorithm) {
  const auto* direct = std::get_if<DirectConv>(&algorithm);
  return direct != nullptr && direct->dot ? direct->dot->input : DType::Float32;
}

std::string name_of(const Step& step) {
  const std::string layer = step.layer ? step.layer->name : "output";
  if (std::holds_alternative<Border>(step.algorithm)) return layer + " border";
  return step.is_copy() ? layer + " copy" : layer;
}

std::string description_of(const Step& step) {
  std::vector<std::string> inputs;
  inputs.reserve(step.inputs.size());
  for (const Placement& input : step.inputs) inputs.push_back(format_shape(input.layout.shape()));
  std::string text =
      fmt::format("{}: {}{}{}\n{}", name_of(step), fmt::join(inputs, ", "), inputs.empty() ? "" : " -> ",
                  format_shape(step.output.layout.shape()), describe(step.algorithm));
  if (!step.epilogue.is_identity()) text += "\nstores " + to_string(step.epilogue);
  return text;
}

class Lowering {
 public:
  Lowering(const Graph& graph, const Schedule& schedule, const ScheduleOptions& options)
      : schedule_(schedule),
        target_(options.tile_target ? *options.tile_target : options.target),
        pool_(options.target.generic ? 1 : cache_line_floats),
        program_{.name = graph.name,
                 .threads = options.threads,
                 .reproducible = options.reproducible,
                 .workspace_floats = schedule.workspace_floats} {
    for (const GraphPort& input : graph.inputs) add_port(program_.inputs, input.port, false);
    for (const GraphPort& output : graph.outputs) add_port(program_.outputs, output.port, true);
    workspace_ = static_cast<loop::BufferId>(entry_.buffers.size());
    entry_.buffers.push_back({"workspace", DType::Float32, schedule.workspace_floats, true});
    weights_ = workspace_ + 1;
  }

  loop::Program run() && {
    pool_.reserve(weight_bytes(schedule_) / 2 * 3);  // with padding, biases and direct fallbacks
    for (const Step& step : schedule_.steps) lower_step(step);
    program_.weights = std::move(pool_).take();
    entry_.buffers.push_back({"weights", DType::Float32, std::ssize(program_.weights)});
    program_.functions = std::move(functions_).take();
    program_.functions.push_back(std::move(entry_));
    return std::move(program_);
  }

 private:
  struct Pooled {
    int64_t offset = 0;
    DType element = DType::Float32;
    int64_t size = 0;
  };

  Pooled pool(const Tensor& tensor) {
    program_.has_integer_weights |= tensor.type() != DType::Float32;
    return {pool_.add(tensor), tensor.type(), tensor.size()};
  }

  Pooled pack_once(const PackedWeights& weights) {
    const auto [known, is_new] = packed_.try_emplace({weights.source, weights.name, weights.recipe});
    if (is_new) known->second = pool(weights.pack());
    return known->second;
  }

  void add_port(std::vector<Port>& ports, const Port& port, bool writable) {
    ports.push_back(port);
    entry_.buffers.push_back({writable ? "output" : "input", port.type, element_count(port.shape), writable});
  }

  loop::Call::Argument start_of(const Storage& storage) {
    switch (storage.kind) {
      case Storage::Kind::Input: return {storage.port};
      case Storage::Kind::Output: return {static_cast<int>(program_.inputs.size()) + storage.port};
      case Storage::Kind::Workspace: return {workspace_, storage.offset};
      case Storage::Kind::Constant: break;
    }
    const Tensor& constant = *storage.constant;
    return {weights_,
            pack_once({&constant, {}, [&] { return convert_constant(constant, storage.element); }}).offset};
  }

  // A kernel's buffer starts at the tensor's lowest element, so that its code does not depend on where that
  // is.
  View bind(Builder& b, loop::Call& call, const std::string& name, const Placement& place, bool writable) {
    const Storage& storage = schedule_.storages[place.storage];
    loop::Call::Argument argument = start_of(storage);
    // An offset counts the elements of the entry's buffer, which are floats in the workspace and the weights.
    const bool is_port = storage.kind == Storage::Kind::Input || storage.kind == Storage::Kind::Output;
    const int64_t element_bytes = traits(storage.element).bytes;
    const int64_t unit_bytes = is_port ? element_bytes : traits(DType::Float32).bytes;
    Layout layout = place.layout;
    const int64_t skipped_units = layout.lowest() * element_bytes / unit_bytes;
    argument.offset += skipped_units;
    layout.offset -= skipped_units * unit_bytes / element_bytes;
    call.arguments.push_back(argument);
    return {b.add_buffer({name, storage.element, layout.highest() + 1, writable}), layout};
  }

  void lower_step(const Step& step) {
    Builder b(step.shares, program_.reproducible);
    loop::Call call{
        .work = {name_of(step), describe(step.algorithm), multiply_adds(step), bytes_moved(schedule_, step)}};
    Kernel kernel{.b = b, .target = target_, .epilogue = {.expr = step.epilogue}};
    for (const Placement& input : step.inputs) kernel.inputs.push_back(bind(b, call, "in", input, false));
    for (const Placement& operand : step.operands) {
      kernel.epilogue.operands.push_back(bind(b, call, "operand", operand, false));
    }
    kernel.epilogue.output = bind(b, call, "out", step.output, true);
    if (step.scratch) {
      const Storage& storage = schedule_.storages[*step.scratch];
      const DType element = scratch_element(step.algorithm);
      call.arguments.push_back(start_of(storage));
      const int64_t size = storage.size * elements_in_float(element);
      kernel.scratch = b.add_buffer({"scratch", element, size, true});
      kernel.scratch_start = b.share() * (size / step.shares);
    }
    const auto pass = [&](const std::string& name, const Pooled& pooled) {
      call.arguments.push_back({weights_, pooled.offset});
      return b.add_buffer({name, pooled.element, pooled.size});
    };
    kernel.add_constants = [&](const std::string& name, const Tensor& tensor) {
      return pass(name, pool(tensor));
    };
    kernel.add_weights = [&](const PackedWeights& weights) { return pass(weights.name, pack_once(weights)); };

    std::visit([&](const auto& algorithm) { emit(kernel, algorithm); }, step.algorithm);
    call.function =
        functions_.add(std::move(b).finish(name_of(step), description_of(step)), to_string(step.epilogue));
    entry_.body.push_back({std::move(call)});
  }

  const Schedule& schedule_;
  const Target& target_;
  WeightPool pool_;
  loop::Program program_;
  loop::Function entry_{.name = "forward", .description = "The whole network."};
  loop::BufferId workspace_ = 0;
  loop::BufferId weights_ = 0;
  FunctionPool functions_;
  std::map<std::tuple<const Tensor*, std::string, std::vector<int64_t>>, Pooled> packed_;
};

}  // namespace

loop::Program lower(const Graph& graph, const Schedule& schedule, const ScheduleOptions& options) {
  return Lowering(graph, schedule, options).run();
}

}  // namespace convc::lower
