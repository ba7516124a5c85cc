#include "lower/epilogue.h"

#include <algorithm>
#include <numeric>

#include "lower/expression.h"
#include "lower/scatter.h"
#include "support/arithmetic.h"

namespace convc::lower {
namespace {

bool fill_vectors(const Lanes& first, const Lanes& second) {
  return first.count > 1 && first.count == lanes_for(first.count) && second.count == first.count;
}

// Two vectors are narrowed to bytes for the price of one.
void store_pair(Builder& b, const View& output, const Lanes& first, const Lanes& second,
                std::span<const Val> values) {
  std::vector<Index> offsets = lane_offsets(b, output.layout, first);
  for (const Index& offset : lane_offsets(b, output.layout, second)) offsets.push_back(offset);
  store(b, output.buffer, offsets,
        b.narrow(values[0], values[1], b.function().buffers[output.buffer].element));
}

// A partial vector that follows a whole one takes lanes from that, and is then loaded and stored whole.
std::vector<Result> with_whole_vectors(Builder& b, std::vector<Result> results, const Layout& output) {
  for (size_t i = 1; i < results.size(); ++i) {
    const Result& before = results[i - 1];
    Result& result = results[i];
    const int width = lanes_for(result.at.count);
    const int lanes = before.value.lanes();
    if (result.at.count == width || before.at.count != lanes || lanes < width) continue;
    if (before.at.position(lanes) != result.at.first || !output.is_contiguous(result.at.axis)) continue;
    std::vector<int> picks(width);
    std::iota(picks.begin(), picks.end(), lanes + result.at.count - width);
    result = {whole_vector(result.at, width, lanes),
              b.shuffle(before.value, with_lanes(result.value, lanes), picks)};
  }
  return results;
}

bool varies_only_along(Layout layout, int axis) {
  layout.axes[axis].clear();
  return layout.lowest() == layout.highest();
}

// The step that reads input 0, if only one does.
std::optional<int> sole_reader_of_result(const Expr& expr) {
  const std::vector<Expr::Step>& steps = expr.steps();
  const auto is_result = [](const Expr::Step& step) {
    return step.function == Function::Input && step.input == 0;
  };
  const auto result = std::ranges::find_if(steps, is_result) - steps.begin();
  const auto reads = [&](const Expr::Step& step) { return std::ranges::count(step.operands, result) > 0; };
  if (std::ranges::count_if(steps, reads) != 1) return std::nullopt;
  return static_cast<int>(std::ranges::find_if(steps, reads) - steps.begin());
}

// Converting a whole tile of integer sums before the rest of the expression spills fewer of them.
std::vector<Result> apply_leading_cast(Builder& b, std::vector<Result> results, const Expr& expr) {
  const std::optional<int> reader = sole_reader_of_result(expr);
  if (!reader || expr.steps()[*reader].function != Function::Cast) return results;
  for (Result& result : results) result.value = b.convert(result.value, expr.steps()[*reader].type);
  return results;
}

}  // namespace

std::vector<Layout*> Epilogue::layouts() {
  std::vector<Layout*> all{&output.layout};
  for (View& operand : operands) all.push_back(&operand.layout);
  return all;
}

Epilogue Epilogue::viewed(const std::function<Layout(const Layout&)>& view) const {
  Epilogue result = *this;
  for (Layout* layout : result.layouts()) *layout = view(*layout);
  return result;
}

std::optional<View> Epilogue::take_bias(int channel_axis) {
  const std::optional<int> reader = sole_reader_of_result(expr);
  if (!reader || expr.steps()[*reader].function != Function::Add) return std::nullopt;
  for (const int operand : expr.steps()[*reader].operands) {
    const Expr::Step& term = expr.steps()[operand];
    if (term.function != Function::Input || term.input == 0) continue;
    const View& bias = operands[term.input - 1];
    if (!varies_only_along(bias.layout, channel_axis)) continue;
    expr = expr.with_step(*reader, Expr::input(0));
    return bias;
  }
  return std::nullopt;
}

void Epilogue::store(Builder& b, const std::vector<Result>& given) const {
  constexpr int64_t most_side_by_side = 6;
  const std::vector<Result> results =
      with_whole_vectors(b, apply_leading_cast(b, given, expr), output.layout);
  const int64_t count = std::ssize(results);
  const DType element = b.function().buffers[output.buffer].element;
  const bool in_pairs = is_byte(element) && !has_long_chain(expr);
  int64_t together = in_pairs ? 2 : 1;
  if (has_long_chain(expr)) together = ceil_div(count, ceil_div(count, most_side_by_side));
  std::vector<Scattered> scattered;
  for (int64_t first = 0; first < count; first += together) {
    const auto batch = std::span(results).subspan(first, std::min(together, count - first));
    std::vector<std::vector<Val>> inputs;
    for (const Result& result : batch) {
      inputs.push_back({with_lanes(result.value, lanes_for(result.at.count))});
      for (const View& operand : operands) inputs.back().push_back(load_exact(b, operand, result.at));
    }
    std::vector<Val> values(batch.size());
    b.interleave(batch.size(), [&](size_t i) { values[i] = evaluate(expr, inputs[i], element); });
    if (in_pairs && batch.size() == 2 && fill_vectors(batch[0].at, batch[1].at)) {
      store_pair(b, output, batch[0].at, batch[1].at, values);
      continue;
    }
    for (size_t i = 0; i < batch.size(); ++i) {
      std::vector<Index> offsets = lane_offsets(b, output.layout, batch[i].at);
      if (is_scattered(offsets)) {
        scattered.push_back({std::move(offsets), values[i]});
      } else {
        lower::store(b, output.buffer, offsets, values[i]);
      }
    }
  }
  scatter(b, output.buffer, scattered);
}

}  // namespace convc::lower
