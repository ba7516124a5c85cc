#include "tests/stream/player.h"

#include <algorithm>
#include <cstring>

#include "backend/target.h"
#include "graph/compare.h"
#include "graph/reference/reference.h"
#include "stream/time_axis.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

class GuardedBytes {
 public:
  GuardedBytes(size_t size, size_t shift)
      : bytes_(guard + shift + size + guard, nan), start_(guard + shift) {}

  std::byte* data() { return bytes_.data() + start_; }
  bool is_intact() const {
    const auto is_guard = [](std::span<const std::byte> part) {
      return std::ranges::count(part, nan) == std::ssize(part);
    };
    return is_guard(std::span(bytes_).first(start_)) && is_guard(std::span(bytes_).last(guard));
  }

 private:
  static constexpr size_t guard = 64;
  static constexpr std::byte nan{0xff};
  std::vector<std::byte> bytes_;
  size_t start_;
};

Tensor with_frames(const Port& port, int axis, int64_t frames) {
  Shape shape = port.shape;
  shape[axis] = frames;
  return {port.type, shape};
}

// Calls `pair` with each element's position in a stretch of frames, and its position in the signal.
template <class Pair>
void for_each_element(const Tensor& stretch, const Tensor& signal, int axis, int64_t first, Pair pair) {
  const int64_t distance = stream::frame_distance(signal.shape(), axis);
  const int64_t row = stretch.shape()[axis] * distance;
  for (int64_t i = 0, size = stretch.size(); i < size; ++i) {
    pair(i, (i / row * signal.shape()[axis] + first) * distance + i % row);
  }
}

void check_frames(const Tensor& got, const Tensor& whole, const loop::StreamOutput& output, int64_t latency) {
  const int64_t shift = output.delay + latency;
  const int64_t first = output.warmup - output.delay;
  const int64_t end = std::min(output.end_exact, got.shape()[output.axis] - shift);
  REQUIRE(first < end);
  const Comparison comparison = compare(frames_of(got, output.axis, first + shift, end - first),
                                        frames_of(whole, output.axis, first, end - first));
  INFO("frames " << first << " to " << end << ", " << shift << " late: " << to_string(comparison));
  CHECK(comparison.passed());
}

}  // namespace

CompileOptions stream_options(int64_t frames, const char* target) {
  CompileOptions options{.target = resolve_target(target)};
  options.optimize_size = options.target.generic;
  options.stream_frames = frames;
  return options;
}

Tensor frames_of(const Tensor& signal, int axis, int64_t first, int64_t count) {
  Tensor stretch = with_frames({.type = signal.type(), .shape = signal.shape()}, axis, count);
  for_each_element(stretch, signal, axis, first, [&](int64_t i, int64_t j) { stretch.set(i, signal.at(j)); });
  return stretch;
}

Player::Player(const Graph& graph, const CompileOptions& options, Backend backend)
    : program_(compile(graph, options)),
      executable_(load_executable(program_, options.target, backend)),
      calls_(program_, *executable_) {}

std::vector<Tensor> Player::step_through(const std::vector<Tensor>& inputs) {
  return play(inputs, [&] { return stream().frames; }, true);
}

std::vector<Tensor> Player::process(const std::vector<Tensor>& inputs,
                                    const std::function<int64_t()>& next_count) {
  return play(inputs, next_count, false);
}

std::vector<Tensor> Player::play(const std::vector<Tensor>& inputs,
                                 const std::function<int64_t()>& next_count, bool steps) {
  const int64_t length = inputs[0].shape()[*stream().input_axes[0]];
  const auto given = [&](size_t output, int64_t taken) {
    return taken * stream().outputs[output].frames / stream().frames;
  };
  std::vector<Tensor> results;
  results.reserve(program_.outputs.size());
  for (size_t i = 0; i < program_.outputs.size(); ++i) {
    results.push_back(with_frames(program_.outputs[i], stream().outputs[i].axis, given(i, length)));
  }
  const size_t state_bytes = program_.workspace_bytes();
  GuardedBytes state(state_bytes, alignof(std::max_align_t));
  calls_.reset(state.data());

  bool is_intact = true;
  for (int64_t done = 0, call = 0; done < length; ++call) {
    const int64_t count = std::min(next_count(), length - done);
    std::vector<Tensor> tensors;
    for (size_t i = 0; i < inputs.size(); ++i) {
      const std::optional<int> axis = stream().input_axes[i];
      tensors.push_back(axis ? frames_of(inputs[i], *axis, done, count) : inputs[i]);
    }
    for (size_t i = 0; i < results.size(); ++i) {
      const int64_t frames = given(i, done + count) - given(i, done);
      tensors.push_back(with_frames(program_.outputs[i], stream().outputs[i].axis, frames));
    }

    const bool is_in_place = call % 2 == 0 && (steps || stream().processes_in_place);
    std::vector<GuardedBytes> buffers;
    std::vector<void*> ports;
    for (size_t i = 0; i < tensors.size(); ++i) {
      const size_t shared = is_in_place && i == 0 ? tensors[inputs.size()].bytes().size() : 0;
      ports.push_back(buffers.emplace_back(std::max(tensors[i].bytes().size(), shared), 8).data());
      if (i < inputs.size()) std::ranges::copy(tensors[i].bytes(), buffers[i].data());
    }
    if (is_in_place) ports[inputs.size()] = ports[0];
    const std::vector<const void*> input_ports(ports.begin(), ports.begin() + std::ssize(inputs));
    const std::span<void* const> output_ports = std::span(ports).subspan(inputs.size());
    if (steps) {
      executable_->run(input_ports, output_ports, state.data());
    } else {
      calls_.process(input_ports, output_ports, count, state.data());
    }

    for (size_t i = 0; i < results.size(); ++i) {
      Tensor& part = tensors[inputs.size() + i];
      std::copy_n(static_cast<std::byte*>(output_ports[i]), part.bytes().size(), part.bytes().begin());
      for_each_element(part, results[i], stream().outputs[i].axis, given(i, done),
                       [&](int64_t from, int64_t to) { results[i].set(to, part.at(from)); });
    }
    is_intact = is_intact && state.is_intact() && std::ranges::all_of(buffers, &GuardedBytes::is_intact);
    if (call % 7 == 1) {
      GuardedBytes moved(state_bytes, call % 4 * alignof(std::max_align_t));
      std::memcpy(moved.data(), state.data(), state_bytes);
      state = std::move(moved);
    }
    done += count;
  }
  CHECK(is_intact);
  return results;
}

void Player::check(const Example& example, uint64_t seed) {
  Random random(seed);
  const auto any_count = [&] { return random.between(0, random.pick({1, 3, 9, 40, 150})); };
  const std::vector<Tensor> whole = reference::run(example.graph, example.inputs);
  const std::vector<Tensor> stepped = step_through(example.inputs);
  const std::vector<Tensor> processed = process(example.inputs, any_count);
  for (size_t i = 0; i < whole.size(); ++i) {
    const loop::StreamOutput& output = stream().outputs[i];
    INFO("output " << i << " in steps of " << stream().frames);
    check_frames(stepped[i], whole[i], output, 0);
    INFO("by process");
    check_frames(processed[i], whole[i], output, output.latency);
  }
}

}  // namespace convc::test
