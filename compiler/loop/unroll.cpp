#include "loop/unroll.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "loop/flatten.h"
#include "loop/parts.h"
#include "loop/range.h"
#include "loop/split.h"
#include "support/arithmetic.h"
#include "support/error.h"

namespace convc::loop {
namespace {

constexpr int64_t most_statements = 1'000'000;

// Counts the loads, stores and arithmetic that are executed, in floating point so that it cannot overflow.
double executed_statements(const Function& function, const Block& block) {
  double count = 0;
  for (const Statement& statement : block) {
    if (const auto* loop = std::get_if<Loop>(&statement.kind)) {
      count += static_cast<double>(turns_of(function, *loop)) * executed_statements(function, loop->body);
    } else if (const auto* branch = std::get_if<If>(&statement.kind)) {
      count += executed_statements(function, branch->body);
    } else if (const auto* define = std::get_if<Define>(&statement.kind)) {
      count += std::holds_alternative<Constant>(define->operation) ? 0 : 1;
    } else if (std::holds_alternative<Store>(statement.kind)) {
      ++count;
    }
  }
  return count;
}

// Pools and activations have no multiply-adds to be refused for.
void check_size(const Program& program) {
  double total = 0;
  std::pair<double, std::string> largest;
  for (const Statement& statement : program.functions.back().body) {
    const Call& call = std::get<Call>(statement.kind);
    const Function& callee = program.functions[call.function];
    const double count = executed_statements(callee, callee.body);
    total += count;
    if (count > largest.first) largest = {count, call.work.layer};
  }
  if (total <= most_statements) return;
  throw Error(
      {},
      fmt::format("--unroll full would write {:.0f} statements, past the limit of {}; '{}' takes {:.0f}",
                  total, most_statements, largest.second, largest.first),
      "leave out --unroll full, or make the input smaller");
}

class Unroller {
 public:
  explicit Unroller(Program program)
      : program_(std::move(program)),
        looped_(std::exchange(program_.functions, {})),
        looped_weights_(std::exchange(program_.weights, {})),
        entry_(looped_.back()),
        weights_(static_cast<BufferId>(entry_.buffers.size() - 1)),
        workspace_(weights_ - 1),
        carry_offset_(program_.workspace_floats) {}

  Program run() && {
    for (Statement& statement : entry_.body) unroll(std::get<Call>(statement.kind));
    entry_.buffers[workspace_].size = program_.workspace_floats;
    entry_.buffers[weights_].size = std::ssize(program_.weights);
    program_.functions.push_back(std::move(entry_));
    return std::move(program_);
  }

 private:
  void unroll(Call& call) {
    const Function& callee = looped_[call.function];
    std::vector<std::span<const float>> contents(callee.buffers.size());
    for (size_t i = 0; i < contents.size(); ++i) {
      const auto& [buffer, offset] = call.arguments[i];
      if (buffer == weights_)
        contents[i] = std::span(looped_weights_).subspan(offset.constant, callee.buffers[i].floats());
    }
    auto [flat, sources] = flatten(callee, contents, program_.reproducible);
    flat.name = call.work.layer;  // it was perhaps shared with an earlier layer

    const std::vector<Call::Argument> arguments = std::exchange(call.arguments, {});
    for (const BufferId source : sources) {
      const bool is_table = !contents[source].empty();
      call.arguments.push_back(is_table ? keep_table(contents[source], callee.buffers[source].element)
                                        : arguments[source]);
    }
    call.function = add_in_parts(flat, call.arguments);
  }

  Call::Argument keep_table(std::span<const float> table, DType element) {
    std::vector<float>& weights = program_.weights;
    const auto [known, is_new] = tables_.try_emplace({table.data(), table.size(), element},
                                                     round_up(std::ssize(weights), floats_for(element, 1)));
    if (is_new) {
      weights.resize(known->second);
      weights.insert(weights.end(), table.begin(), table.end());
    }
    return {weights_, known->second};
  }

  // Returns the function to call, and adds to the arguments if it needs more.
  int add_in_parts(const Function& flat, std::vector<Call::Argument>& arguments) {
    std::vector<Function> parts = split(flat);
    if (const std::vector<Buffer>& buffers = parts.front().buffers; buffers.size() > arguments.size()) {
      arguments.push_back({workspace_, carry_offset_});
      program_.workspace_floats = std::max(program_.workspace_floats, carry_offset_ + buffers.back().size);
    }
    std::vector<Function>& functions = program_.functions;
    std::ranges::move(join_parts(std::move(parts), static_cast<int>(functions.size())),
                      std::back_inserter(functions));
    return static_cast<int>(functions.size()) - 1;
  }

  Program program_;
  std::vector<Function> looped_;
  std::vector<float> looped_weights_;
  Function entry_;
  BufferId weights_;
  BufferId workspace_;
  int64_t carry_offset_;                                               // after all the tensors
  std::map<std::tuple<const float*, size_t, DType>, int64_t> tables_;  // where each went in the new weights
};

}  // namespace

Program unroll_fully(Program program) {
  check_size(program);
  return Unroller(std::move(program)).run();
}

}  // namespace convc::loop
