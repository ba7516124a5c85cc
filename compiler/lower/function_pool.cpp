#include "lower/function_pool.h"

#include <tuple>
#include <utility>

#include <fmt/format.h>

namespace convc::lower {
namespace {

bool computes_alike(const loop::Function& a, const loop::Function& b) {
  return std::tie(a.shares, a.buffers, a.tables, a.integers, a.values, a.body) ==
         std::tie(b.shares, b.buffers, b.tables, b.integers, b.values, b.body);
}

// Tells most functions apart, so that few are compared in full.
std::string outline_of(const loop::Function& function, std::string_view kind) {
  std::string outline = fmt::format("{} {}", function.values.size(), kind);
  for (const loop::Buffer& buffer : function.buffers) outline += fmt::format(" {}", buffer.size);
  return outline;
}

}  // namespace

int FunctionPool::add(loop::Function function, std::string_view kind) {
  std::vector<int>& similar = positions_by_outline_[outline_of(function, kind)];
  for (const int known : similar) {
    if (computes_alike(functions_[known], function)) return known;
  }
  functions_.push_back(std::move(function));
  return similar.emplace_back(static_cast<int>(functions_.size()) - 1);
}

}  // namespace convc::lower
