#include "loop/parts.h"

#include <utility>

#include <fmt/core.h>

namespace convc::loop {
namespace {

std::vector<Function> entry_parts(const Program& program, bool is_generic) {
  const Function& entry = program.functions.back();
  if (program.stream) return {entry};  // its linker has cut it, since it holds more than calls

  const Function empty{.name = entry.name, .description = entry.description, .buffers = entry.buffers};
  std::vector<Function> parts{empty};
  for (const Statement& call : entry.body) {
    if (parts.back().body.size() == most_calls_in_a_part(is_generic)) parts.push_back(empty);
    parts.back().body.push_back(call);
  }
  return parts;
}

}  // namespace

std::vector<Function> join_parts(std::vector<Function> parts, int first_position) {
  if (parts.size() == 1) return parts;
  Function whole{.name = parts[0].name, .description = parts[0].description, .buffers = parts[0].buffers};
  Call call;
  for (BufferId buffer = 0; buffer < std::ssize(whole.buffers); ++buffer) call.arguments.push_back({buffer});
  for (int i = 0; i < std::ssize(parts); ++i) {
    parts[i].name = fmt::format("{} part {}", whole.name, i + 1);
    parts[i].description = fmt::format("{} of {}", parts[i].name, parts.size());
    call.function = first_position + i;
    whole.body.push_back({call});
  }
  parts.push_back(std::move(whole));
  return parts;
}

CutFunctions::CutFunctions(const Program& program, bool is_generic)
    : kernels_(program.functions.data(), program.functions.size() - 1),
      entry_(join_parts(entry_parts(program, is_generic), static_cast<int>(kernels_.size()))),
      has_pool_(program.threads > 1) {}

const Function& CutFunctions::operator[](int position) const {
  return is_of_entry(position) ? entry_[position - kernels_.size()] : kernels_[position];
}

}  // namespace convc::loop
