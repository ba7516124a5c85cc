#include "tests/property/harness.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <stdexcept>

#include <fmt/format.h>

#include "backend/target.h"

namespace convc::test {
namespace {

// As floats, both are NaNs. They differ, so that copying unwritten memory over a guard shows.
constexpr std::byte unwritten{0xFF};
constexpr std::array guard_pattern{std::byte{0xA5}, std::byte{0x5A}, std::byte{0xF5}, std::byte{0x7F}};

class GuardedBuffer {
 public:
  // The buffer starts `misalignment` bytes after a cache line does.
  GuardedBuffer(size_t size, size_t misalignment)
      : storage_(size + 2 * guard_bytes + 2 * line_bytes), size_(size) {
    const auto address = reinterpret_cast<uintptr_t>(storage_.data());
    start_ = guard_bytes + (line_bytes - address % line_bytes) + misalignment;
    for (size_t i = 0; i < storage_.size(); ++i) storage_[i] = guard_at(i);
    std::ranges::fill(bytes(), unwritten);
  }

  std::span<std::byte> bytes() { return std::span(storage_).subspan(start_, size_); }

  void check_guards(const std::string& name) const {
    for (size_t i = 0; i < storage_.size(); ++i) {
      if ((start_ <= i && i < start_ + size_) || storage_[i] == guard_at(i)) continue;
      const int64_t offset = static_cast<int64_t>(i) - static_cast<int64_t>(start_);
      throw std::runtime_error(
          fmt::format("byte {} of {} was written, which has only {}", offset, name, size_));
    }
  }

 private:
  static constexpr size_t guard_bytes = 4096;
  static constexpr size_t line_bytes = 64;

  static std::byte guard_at(size_t position) { return guard_pattern[position % guard_pattern.size()]; }

  std::vector<std::byte> storage_;
  size_t size_;
  size_t start_ = 0;
};

std::vector<GuardedBuffer> buffers_for(const std::vector<GraphPort>& ports) {
  std::vector<GuardedBuffer> buffers;
  for (const auto& [port, value] : ports) {
    const int64_t element_bytes = traits(port.type).bytes;
    buffers.emplace_back(element_count(port.shape) * element_bytes, element_bytes);
  }
  return buffers;
}

template <class Pointer>
std::vector<Pointer> pointers_to(std::vector<GuardedBuffer>& buffers) {
  std::vector<Pointer> pointers(buffers.size());
  std::ranges::transform(buffers, pointers.begin(),
                         [](GuardedBuffer& buffer) { return buffer.bytes().data(); });
  return pointers;
}

}  // namespace

Target native_with_lanes(int lanes) {
  Target target = resolve_target("native");
  target.lanes = lanes;
  target.registers = lanes == 4 ? 24 : lanes * 2;  // as for NEON, AVX2 and AVX-512
  return target;
}

std::vector<Tensor> run_compiled(const Example& example, const CompileOptions& options, Backend backend,
                                 const std::vector<std::string>& compiler) {
  const Graph& graph = example.graph;
  const loop::Program program = compile(graph, options);
  const auto executable = backend == Backend::Llvm ? load_jit(program, options.target)
                                                   : load_cpp(program, options.target, compiler);

  std::vector<GuardedBuffer> inputs = buffers_for(graph.inputs);
  std::vector<GuardedBuffer> outputs = buffers_for(graph.outputs);
  GuardedBuffer workspace(program.workspace_bytes(), alignof(std::max_align_t));
  for (size_t i = 0; i < inputs.size(); ++i)
    std::ranges::copy(example.inputs[i].bytes(), inputs[i].bytes().begin());

  executable->run(pointers_to<const void*>(inputs), pointers_to<void*>(outputs), workspace.bytes().data());

  workspace.check_guards("the workspace");
  for (size_t i = 0; i < inputs.size(); ++i) {
    const std::string& name = graph.inputs[i].port.name;
    inputs[i].check_guards(name);
    if (!std::ranges::equal(inputs[i].bytes(), example.inputs[i].bytes()))
      throw std::runtime_error(name + " was changed");
  }
  std::vector<Tensor> results;
  for (size_t i = 0; i < outputs.size(); ++i) {
    const Port& port = graph.outputs[i].port;
    outputs[i].check_guards(port.name);
    std::ranges::copy(outputs[i].bytes(), results.emplace_back(port.type, port.shape).bytes().begin());
  }
  return results;
}

std::string first_difference(const std::vector<Tensor>& got, const std::vector<Tensor>& want) {
  for (size_t output = 0; output < want.size(); ++output) {
    for (int64_t i = 0, size = want[output].size(); i < size; ++i) {
      const double a = got[output].at(i);
      const double b = want[output].at(i);
      if ((a == b && std::signbit(a) == std::signbit(b)) || (std::isnan(a) && std::isnan(b))) continue;
      return fmt::format("element {} of output {} is {:a}, not {:a}", i, output, a, b);
    }
  }
  return {};
}

}  // namespace convc::test
