#include "lower/levels.h"

#include <algorithm>
#include <span>
#include <utility>

#include "support/error.h"

namespace convc {

// The first upgrade is the level of most machines, and its vectors are between the others' in width. So it
// gets the very kernels that it would get alone, and the other levels fit their tiles to its packing.
loop::Program compile_levels(const Graph& graph, const CompileOptions& options) {
  const std::vector<Target>& upgrades = options.target.upgrades;
  const auto compile_for = [&](const Target& level) {
    CompileOptions level_options = options;
    level_options.target = level;
    level_options.target.upgrades.clear();
    if (&level != &upgrades.front()) {
      level_options.packing_target = upgrades.front();
      level_options.on_schedule = nullptr;
    }
    return compile(graph, level_options);
  };

  loop::Program program = compile_for(options.target);
  for (const Target& level : upgrades) {
    loop::Program upgrade = compile_for(level);
    const std::vector<float> weights = std::exchange(upgrade.weights, {});
    ensure(std::ranges::equal(std::as_bytes(std::span(weights)), std::as_bytes(std::span(program.weights))),
           "every level packs the weights alike");
    program.workspace_floats = std::max(program.workspace_floats, upgrade.workspace_floats);
    program.upgrades.push_back(std::move(upgrade));
  }
  return program;
}

}  // namespace convc
