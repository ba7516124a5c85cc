// Each band asks the nodes before it for the rows that it needs. A row is computed once, when first asked
// for, and rows that two bands share are copied from the earlier one.
#include <algorithm>
#include <map>

#include "graph/window.h"
#include "passes/passes.h"
#include "passes/rewrite.h"

namespace convc {
namespace {

struct Rows {
  int64_t first = 0;
  int64_t end = 0;
};

class Bander {
 public:
  explicit Bander(Rewriter& r) : r_(r) {}

  ValueId add_node(const Node& node) {
    const ValueId whole = r_.add(node.op, node.inputs);
    stages_.emplace(whole, Stage{node});
    return whole;
  }

  ValueId in_bands(ValueId result, int64_t rows) {
    const int64_t height = height_of(result);
    for (int64_t first = 0; first < height; first += rows)
      extend(result, {first, std::min(first + rows, height)});
    return rows_of(result, {0, height});
  }

 private:
  struct Piece {
    Rows rows;
    ValueId value = 0;
  };
  struct Stage {
    Node node;
    std::vector<Piece> pieces;  // from the top down
  };

  int64_t height_of(ValueId value) const { return r_.shape(value)[row_axis]; }

  ValueId rows_of(ValueId value, Rows rows) {
    if (!stages_.contains(value)) return r_.slice(value, row_axis, {rows.first, rows.end - rows.first});
    extend(value, rows);
    std::vector<ValueId> parts;
    for (const Piece& piece : stages_.at(value).pieces) {
      const int64_t first = std::max(rows.first, piece.rows.first);
      const int64_t count = std::min(rows.end, piece.rows.end) - first;
      if (count > 0) parts.push_back(r_.slice(piece.value, row_axis, {first - piece.rows.first, count}));
    }
    return r_.concat(parts, row_axis);
  }

  // Computes the rows after those that are known, up to the end of `wanted`.
  void extend(ValueId value, Rows wanted) {
    Stage& stage = stages_.at(value);
    Rows rows{stage.pieces.empty() ? 0 : stage.pieces.back().rows.end, wanted.end};
    if (rows.first >= rows.end) return;
    if (const auto* pad = std::get_if<Pad>(&stage.node.op)) {
      // Padding goes with the rows beside it, so that no piece is padding alone.
      const auto [above, below] = pad->amounts[row_axis];
      rows.end = std::max(rows.end, above + 1);
      if (rows.end >= height_of(value) - below) rows.end = height_of(value);
    }
    const ValueId piece = compute(stage.node, rows, height_of(value));
    stage.pieces.push_back({rows, piece});
  }

  ValueId compute(Node node, Rows rows, int64_t height) {
    if (const Window* window = window_of(node.op)) {
      const WindowAxis& axis = window->front();
      node.inputs[0] =
          rows_of(node.inputs[0], {rows.first * axis.stride, (rows.end - 1) * axis.stride + axis.reach()});
    } else if (auto* pad = std::get_if<Pad>(&node.op)) {
      Padding& amount = pad->amounts[row_axis];
      const Rows padded{rows.first - amount.before, rows.end - amount.before};
      const Rows inside{std::max<int64_t>(padded.first, 0), std::min(padded.end, height_of(node.inputs[0]))};
      amount = {inside.first - padded.first, padded.end - inside.end};
      node.inputs[0] = rows_of(node.inputs[0], inside);
    } else {
      // The latest input may read further ahead in an earlier one, which is then computed in one piece.
      const ValueId latest =
          std::ranges::max(node.inputs, {}, [&](ValueId x) { return stages_.contains(x) ? x : -1; });
      if (stages_.contains(latest) && height_of(latest) == height) extend(latest, rows);
      for (ValueId& input : node.inputs)
        input = rows_of(input, height_of(input) == height ? rows : Rows{0, 1});
    }
    r_.set_layer(node.layer);
    return r_.add(node.op, node.inputs);
  }

  Rewriter& r_;
  std::map<ValueId, Stage> stages_;  // by the whole result, which ends up unused
};

}  // namespace

void split_into_bands(Graph& graph, const std::vector<BandedChain>& chains) {
  auto chain = chains.begin();
  std::optional<Bander> bander;
  size_t next_position = 0;
  Rewriter::run(graph, [&](Rewriter& r, const Node& node) -> std::optional<ValueId> {
    const size_t position = next_position++;
    if (chain != chains.end() && position == chain->first_node) bander.emplace(r);
    if (!bander) return std::nullopt;
    const ValueId whole = bander->add_node(node);
    if (position < chain->last_node) return whole;
    const ValueId result = bander->in_bands(whole, chain->rows);
    ++chain;
    bander.reset();
    return result;
  });
}

}  // namespace convc
