#include "frontend/onnx/constant_uses.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "support/limits.h"

namespace convc::importer {

ConstantUses::ConstantUses(GraphBuilder& builder)
    : builder_(builder), first_node_(builder.graph().nodes.size()) {
  builder_.postpone_folding();
}

void ConstantUses::reserve_table(int64_t entries) {
  if (entries > limits::table_entries - table_entries_) {
    throw Error(builder_.where(),
                fmt::format("with {} more, the model's tables of indices are past the limit of {} entries",
                            entries, limits::table_entries));
  }
  table_entries_ += entries;
}

void ConstantUses::require_finite(ValueId value, std::string subject, std::string name) {
  weights_.try_emplace(value, Weights{builder_.where(), std::move(subject), std::move(name)});
}

void ConstantUses::finish(std::span<const ValueId> outputs) {
  std::set<ValueId> needed;
  int64_t bytes = 0;
  const auto need = [&](ValueId value, const Location& where) {
    if (!builder_.is_constant(value) || !needed.insert(value).second) return;
    bytes += element_count(builder_.shape(value)) * traits(get_arithmetic_type(builder_.type(value))).bytes;
    if (bytes <= limits::packed_weight_bytes) return;
    throw Error(where, fmt::format("with a constant of {}, the weights are past the limit of {} bytes",
                                   format_shape(builder_.shape(value)), limits::packed_weight_bytes));
  };
  for (const Node& node : std::span(builder_.graph().nodes).subspan(first_node_)) {
    for (const ValueId input : node.inputs) need(input, node.layer->where);
  }
  for (const ValueId output : outputs) need(output, builder_.where());

  for (const auto& [value, weights] : weights_) {
    const Tensor& tensor = *builder_.constant_of(value);
    const auto indices = std::views::iota(int64_t{0}, tensor.size());
    const auto bad = std::ranges::find_if(indices, [&](int64_t i) { return !std::isfinite(tensor.at(i)); });
    if (bad == indices.end()) continue;
    throw Error(weights.where,
                fmt::format("{} must be finite, but element {} of '{}' is {}", weights.subject, *bad,
                            weights.name, tensor.at(*bad)),
                "the training may have diverged, or a conversion to half precision overflowed");
  }
  for (const ValueId value : needed) builder_.constant_of(value);
  builder_.resume_folding();
}

}  // namespace convc::importer
