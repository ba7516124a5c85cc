#include "schedule/placement.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "graph/reference/reference.h"
#include "graph/uses.h"
#include "graph/views.h"
#include "schedule/border.h"
#include "schedule/selection.h"

namespace convc {
namespace {

// The layout of a view's output, from that of its input.
std::optional<Layout> view_of(const Op& op, const Layout& input) {
  if (const auto* transpose = std::get_if<Transpose>(&op)) return input.transposed(transpose->order);
  if (const auto* reshape = std::get_if<Reshape>(&op)) return input.reshaped(reshape->shape);
  return input.sliced(std::get<Slice>(op));
}

// The other way round. A slice leaves part of its input out, so it has no inverse.
std::optional<Layout> inverse_view_of(const Op& op, const Layout& output, const Shape& input) {
  if (const auto* transpose = std::get_if<Transpose>(&op)) {
    return output.transposed(inverse_order(transpose->order));
  }
  return std::holds_alternative<Reshape>(op) ? output.reshaped(input) : std::nullopt;
}

// A concat cuts one axis into its parts, and a pad cuts them all.
bool can_be_cut(const Op& op, const Layout& layout) {
  const auto* concat = std::get_if<Concat>(&op);
  return concat != nullptr ? layout.axes[concat->axis].size() <= 1 : layout.is_plain();
}

class Placer {
 public:
  Placer(const Graph& graph, const std::vector<Group>& groups, const std::vector<int>& inner_axes,
         bool may_leave_gaps)
      : graph_(graph),
        groups_(groups),
        inner_axes_(inner_axes),
        may_leave_gaps_(may_leave_gaps),
        uses_(count_uses(graph)),
        makers_(graph.values.size()),
        needs_(graph.values.size()),
        places_(graph.values.size()) {
    for (const Group& group : groups) {
      makers_[group.output] = &group;
      for (int i = 0; group.algorithm && i < std::ssize(group.inputs); ++i) {
        needs_[group.inputs[i]].push_back(need_of(*group.algorithm, graph.shape(group.inputs[i]), i));
      }
    }
  }

  // Readers choose places backwards, from the outputs. Then the steps are listed forwards.
  Schedule run() {
    for (int port = 0; port < std::ssize(graph_.inputs); ++port) {
      places_[graph_.inputs[port].value] = port_place(Storage::Kind::Input, port, graph_.inputs[port]);
    }
    std::vector<std::pair<ValueId, Placement>> copied_outputs;
    for (int port = 0; port < std::ssize(graph_.outputs); ++port) {
      const GraphPort& output = graph_.outputs[port];
      if (element_count(output.port.shape) == 0) continue;
      const Placement place = port_place(Storage::Kind::Output, port, output);
      if (!try_to_host(output.value, place)) copied_outputs.emplace_back(output.value, place);
    }
    for (const Group& group : std::views::reverse(groups_)) choose_place(group);
    for (const Group& group : groups_) add_steps(group);
    layer_ = nullptr;
    for (const auto& [value, place] : copied_outputs) add_copy(place_of(value), place);
    return std::move(schedule_);
  }

 private:
  Placement add_storage(Storage storage, const Layout& layout) {
    storage.size = element_count(layout.shape());
    schedule_.storages.push_back(std::move(storage));
    return {static_cast<StorageId>(schedule_.storages.size() - 1), layout};
  }

  Placement port_place(Storage::Kind kind, int position, const GraphPort& port) {
    return add_storage({.kind = kind, .element = port.port.type, .port = position},
                       Layout::row_major(port.port.shape));
  }

  // Pixels that are a whole number of kilobytes apart fall in the same few sets of the cache, so a line is
  // left between them.
  Placement workspace_place(ValueId value) {
    constexpr int64_t kilobyte_floats = 256;
    const Shape& shape = graph_.shape(value);
    const int inner = inner_axes_[value];
    const Storage storage{.element = stored_as(graph_.values[value].type)};
    const bool has_pixels = rank(shape) > 2 && inner == 1 && element_count(shape) > shape[1];
    if (!may_leave_gaps_ || !has_pixels || is_byte(storage.element) || shape[1] % kilobyte_floats != 0)
      return add_storage(storage, Layout::dense(shape, inner));
    Shape wider = shape;
    wider[1] += cache_line_floats;
    const Placement place = add_storage(storage, Layout::dense(wider, inner));
    return {place.storage, place.layout.part(1, {0, shape[1]})};
  }

  // A constant is stored in the order in which it will be read.
  Placement constant_place(ValueId value, int inner) {
    const Value& constant = graph_.values[value];
    Axes order = all_axes(rank(constant.shape));
    if (!order.empty()) std::rotate(order.begin() + inner, order.begin() + inner + 1, order.end());
    Value stored{constant.type, Layout::row_major(constant.shape).transposed(order).shape()};
    const Tensor* original = constant.constant.get();
    const auto tensor =
        std::make_shared<Tensor>(reference::evaluate(Transpose{order}, {&original, 1}, stored));
    return add_storage(
        {.kind = Storage::Kind::Constant, .element = get_arithmetic_type(constant.type), .constant = tensor},
        Layout::dense(constant.shape, inner));
  }

  Placement place_of(ValueId value, std::optional<int> inner = {}) {
    if (const std::optional<Placement>& place = places_[value]) return *place;
    const std::pair key{value, inner.value_or(inner_axes_[value])};
    if (!constant_places_.contains(key)) constant_places_.emplace(key, constant_place(value, key.second));
    return constant_places_.at(key);
  }

  // Where each input of a pad or a concat lies in its output.
  std::vector<Placement> parts_of(const Group& group) {
    const Placement whole = place_of(group.output);
    if (const auto* pad = std::get_if<Pad>(&group.node->op)) {
      return {{whole.storage, interior_of(whole.layout, *pad)}};
    }
    const int axis = std::get<Concat>(group.node->op).axis;
    std::vector<Placement> parts;
    int64_t start = 0;
    for (const ValueId input : group.inputs) {
      const int64_t count = graph_.shape(input)[axis];
      parts.push_back({whole.storage, whole.layout.part(axis, {start, count})});
      start += count;
    }
    return parts;
  }

  bool suits(ValueId value, const Placement& place) const {
    const Layout& layout = place.layout;
    // Kernels take the type of their arithmetic from the buffer.
    const DType type = graph_.values[value].type;
    const DType element = schedule_.storages[place.storage].element;
    if (element != type && element != stored_as(type)) return false;
    const Op& op = makers_[value]->node->op;
    if (holds_its_inputs(op) && !can_be_cut(op, layout)) return false;
    // One reader's choice must not slow the others down.
    if (uses_[value] > 1 && layout.rank() > 0 && !layout.is_contiguous(inner_axes_[value])) return false;
    return std::ranges::all_of(needs_[value], [&](const Need& need) { return need.is_met_by(layout); });
  }

  // Has the value computed in this place, if it is still free to go there.
  bool try_to_host(ValueId value, const Placement& place) {
    const Group* maker = makers_[value];
    if (maker == nullptr || places_[value] || !suits(value, place)) return false;
    if (is_view(maker->node->op)) {
      const ValueId input = maker->inputs[0];
      const std::optional<Layout> layout =
          inverse_view_of(maker->node->op, place.layout, graph_.shape(input));
      if (!layout || !try_to_host(input, {place.storage, *layout})) return false;
    }
    places_[value] = place;
    return true;
  }

  void choose_place(const Group& group) {
    const bool holds_inputs = holds_its_inputs(group.node->op);
    if (!places_[group.output] && (group.algorithm || holds_inputs))
      places_[group.output] = workspace_place(group.output);
    if (!holds_inputs) return;
    const std::vector<Placement> parts = parts_of(group);
    for (size_t i = 0; i < parts.size(); ++i) {
      if (try_to_host(group.inputs[i], parts[i])) hosted_parts_.emplace(group.output, i);
    }
  }

  void add_copy(const Placement& from, const Placement& to) {
    schedule_.steps.push_back({.layer = layer_, .algorithm = Map{}, .inputs = {from}, .output = to});
  }

  Placement copy_to_new(const Placement& from, const Layout& layout) {
    Placement to = add_storage({.element = stored_as(schedule_.storages[from.storage].element)}, layout);
    add_copy(from, to);
    return to;
  }

  void add_steps(const Group& group) {
    layer_ = group.node->layer;
    if (group.algorithm) {
      add_kernel(group, *group.algorithm);
    } else if (holds_its_inputs(group.node->op)) {
      add_assembly(group);
    } else if (!places_[group.output]) {
      places_[group.output] = view_or_copy(group.node->op, group.inputs[0]);
    }
  }

  Placement view_or_copy(const Op& op, ValueId input) {
    Placement place = place_of(input);
    std::optional<Layout> view = view_of(op, place.layout);
    if (!view) {
      const Shape& shape = graph_.shape(input);
      const bool is_reshape = std::holds_alternative<Reshape>(op);
      place = copy_to_new(place,
                          is_reshape ? Layout::row_major(shape) : Layout::dense(shape, inner_axes_[input]));
      view = view_of(op, place.layout);
    }
    if (!view) throw InternalError("a dense tensor has no view");
    return {place.storage, *view};
  }

  void add_assembly(const Group& group) {
    const std::vector<Placement> parts = parts_of(group);
    for (size_t i = 0; i < parts.size(); ++i) {
      if (hosted_parts_.contains({group.output, i})) continue;
      add_copy(place_of(group.inputs[i], inner_axes_[group.output]), parts[i]);
    }
    if (const auto* pad = std::get_if<Pad>(&group.node->op)) {
      const Placement whole = place_of(group.output);
      schedule_.steps.push_back(
          {.layer = layer_, .algorithm = plan_border(whole.layout, *pad), .output = whole});
    }
  }

  Placement place_that_meets(const Need& need, ValueId value) {
    Placement place = place_of(value, need.contiguous_axis);
    if (need.is_met_by(place.layout)) return place;
    // Later readers take the copy too, since they most often have the same need.
    const int inner = need.contiguous_axis.value_or(inner_axes_[value]);
    return places_[value].emplace(copy_to_new(place, Layout::dense(graph_.shape(value), inner)));
  }

  // The place of an operand that is broadcast to the shape of the value `like`.
  Placement broadcast_place(ValueId operand, ValueId like) {
    Placement place = place_of(operand, inner_axes_[like]);
    // Its digits would cut up the vectors of a tensor that is far larger.
    const bool is_small = element_count(graph_.shape(operand)) * 8 <= element_count(graph_.shape(like));
    if (is_small && !place.layout.is_plain()) place = place_that_meets({.plain = true}, operand);
    place.layout = place.layout.broadcast(graph_.shape(like));
    return place;
  }

  void add_kernel(const Group& group, const Algorithm& algorithm) {
    Step step{.layer = layer_, .algorithm = algorithm, .epilogue = group.epilogue};
    for (int i = 0; i < std::ssize(group.inputs); ++i) {
      const ValueId input = group.inputs[i];
      if (std::holds_alternative<Map>(algorithm)) {
        step.inputs.push_back(broadcast_place(input, group.output));
      } else if (std::holds_alternative<Reduction>(algorithm)) {
        step.inputs.push_back(broadcast_place(input, group.node->inputs[0]));
      } else {
        step.inputs.push_back(place_that_meets(need_of(algorithm, graph_.shape(input), i), input));
      }
    }
    for (const ValueId operand : group.operands)
      step.operands.push_back(broadcast_place(operand, group.output));
    step.output = place_of(group.output);
    schedule_.steps.push_back(std::move(step));
  }

  const Graph& graph_;
  const std::vector<Group>& groups_;
  const std::vector<int>& inner_axes_;
  bool may_leave_gaps_;
  std::vector<int> uses_;
  std::vector<const Group*> makers_;
  std::vector<std::vector<Need>> needs_;
  std::vector<std::optional<Placement>> places_;
  std::map<std::pair<ValueId, int>, Placement> constant_places_;  // by value and inner axis
  // A pad's or a concat's output, and which of its inputs is computed in place.
  std::set<std::pair<ValueId, size_t>> hosted_parts_;
  std::shared_ptr<const Layer> layer_;  // of the steps being added
  Schedule schedule_;
};

}  // namespace

Schedule place_tensors(const Graph& graph, const std::vector<Group>& groups,
                       const std::vector<int>& inner_axes, bool may_leave_gaps) {
  return Placer(graph, groups, inner_axes, may_leave_gaps).run();
}

}  // namespace convc
