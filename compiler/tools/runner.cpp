#include "tools/runner.h"

#include <utility>

#include "backend/stream_calls.h"
#include "graph/reference/reference.h"
#include "tools/streaming.h"

namespace convc {

// The workspace starts as NaNs, so that a kernel which reads what nothing wrote does not go unnoticed.
CallFrame::CallFrame(const loop::Program& program, std::span<const Tensor> inputs)
    : workspace_(program.workspace_bytes(), std::byte{0xff}),
      stream_to_reset_(program.stream ? &program : nullptr) {
  ensure(inputs.size() == program.inputs.size(), "each input has a tensor");
  for (const Tensor& input : inputs) input_data_.push_back(input.bytes().data());
  for (const Port& port : program.outputs) outputs_.emplace_back(port.type, port.shape);
  for (Tensor& output : outputs_) output_data_.push_back(output.bytes().data());
}

void CallFrame::run(Executable& executable) {
  if (stream_to_reset_) {
    StreamCalls(*stream_to_reset_, executable).reset(workspace_.data());
    stream_to_reset_ = nullptr;
  }
  executable.run(input_data_, output_data_, workspace_.data());
}

std::unique_ptr<Executable> load_executable(const loop::Program& program, const Target& target,
                                            Backend backend) {
  ensure(backend != Backend::Reference, "the reference runs graphs, not programs");
  return backend == Backend::Cpp ? load_cpp(program, target) : load_jit(program, target);
}

Runner make_runner(Graph graph, Backend backend, const CompileOptions& options) {
  if (backend == Backend::Reference) {
    return
        [graph = std::move(graph)](std::span<const Tensor> inputs) { return reference::run(graph, inputs); };
  }
  loop::Program program = compile(std::move(graph), options);
  const std::shared_ptr<Executable> executable = load_executable(program, options.target, backend);
  if (program.stream) return make_stream_runner(program, executable);
  return [program = std::move(program), executable](std::span<const Tensor> inputs) {
    CallFrame frame(program, inputs);
    frame.run(*executable);
    return frame.outputs();
  };
}

}  // namespace convc
