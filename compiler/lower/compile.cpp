#include "lower/compile.h"

#include <fmt/format.h>

#include "loop/print.h"
#include "loop/unroll.h"
#include "loop/verify.h"
#include "lower/denormals.h"
#include "lower/error_limits.h"
#include "lower/levels.h"
#include "lower/lower.h"
#include "lower/stream.h"
#include "passes/passes.h"
#include "schedule/band_plan.h"
#include "schedule/conv_choices.h"
#include "schedule/conv_forms.h"
#include "schedule/filter_support.h"
#include "schedule/reproducible.h"
#include "schedule/schedule.h"
#include "support/limits.h"

namespace convc {
namespace {

ScheduleOptions schedule_options_for(const CompileOptions& options) {
  const auto as_used = [&](Target target) {
    if (options.reproducible) target.has_fma = false;
    return target;
  };
  ScheduleOptions result{as_used(options.packing_target.value_or(options.target)), options.threads,
                         options.optimize_size, options.reproducible, options.constant_time};
  result.error_limits = options.error_limits;
  if (options.packing_target) result.tile_target = as_used(options.target);
  if (options.unroll_fully) {
    result.threads = 1;  // there is too little work to share
    // Transformed weights would lose their zeros and ones, but other algorithms would give other bits.
    if (!options.reproducible) result.optimize_size = true;
  }
  return result;
}

// The plans assume that rewritten weights are as dense as the original ones. If they are not, absent taps
// would need a masked direct convolution, which is slower than the original.
bool needs_no_masking(const Conv& conv, const Tensor& weights) {
  return !conv.has_absent_taps || find_dense_taps(conv, weights).has_value();
}

void check_unrolled_multiply_adds(const Graph& graph) {
  int64_t total = 0;
  for (const Node& node : graph.nodes) {
    total += multiply_adds(graph, node);
    if (total <= limits::unrolled_multiply_adds) continue;
    throw Error(
        node.layer ? node.layer->where : Location{},
        fmt::format("the network has {} multiply-adds by this layer, past the limit of {} for --unroll full",
                    total, limits::unrolled_multiply_adds),
        "leave out --unroll full, or make the input smaller");
  }
}

}  // namespace

loop::Program compile(Graph graph, const CompileOptions& options) {
  if (!options.error_limits && options.stream_frames == 0) {
    const CompileOptions with_limits = with_error_limits(graph, options);
    return compile(std::move(graph), with_limits);
  }
  if (!options.target.upgrades.empty()) return compile_levels(graph, options);
  if (options.stream_frames != 0) return compile_stream(std::move(graph), options);
  const auto trace = [&](std::string_view stage, const auto& result) {
    if (options.trace) options.trace(stage, to_string(result));
  };
  const auto run = [&](std::string_view name, const std::function<void(Graph&)>& pass) {
    pass(graph);
    verify(graph, name);  // a broken graph is blamed on the pass that broke it
    trace(name, graph);
  };
  const ScheduleOptions schedule_options = schedule_options_for(options);
  const ScheduleOptions rounding = rounding_options(schedule_options);

  run("remove-dead-nodes", remove_dead_nodes);
  if (options.unroll_fully) check_unrolled_multiply_adds(graph);
  const auto may_grow = [&] {
    constexpr int64_t usual_growth = 4;  // of a 3x3 kernel after each pixel is repeated 3x3 times
    return !rounding.optimize_size && has_room_to_grow(graph, usual_growth);
  };
  if (may_grow()) run("fold-upsampling", fold_upsampling);
  run("specialize-ops", specialize_ops);
  run("lower-transposed-convs", lower_transposed_convs);
  run("simplify-views", simplify_views);
  // After the views, which would otherwise stand between a convolution and its batch norm.
  run("fold-batch-norm", fold_batch_norm);
  // After the passes that rearrange or scale weights, which need them as floats.
  run("compute-in-integers", compute_in_integers);
  run("pool-before-convs", pool_before_convs);
  run("merge-branches", merge_branches);
  run("skip-padding", [&](Graph& g) { skip_padding(g, plan_stretches(g, rounding)); });
  if (may_grow()) {
    run("split-phases", [&](Graph& g) { split_phases(g, plan_phases(g, rounding), needs_no_masking); });
    // After the phases, which take the stride out of a window.
    run("wrap-signals", [&](Graph& g) { wrap_signals(g, plan_wraps(g, rounding), needs_no_masking); });
  }
  run("simplify-views", simplify_views);
  run("separate-pads", separate_pads);
  // After the pads, so that convolutions of one input share its border.
  run("merge-duplicates", merge_duplicates);
  run("fuse-elementwise", fuse_elementwise);
  run("distribute-over-concats", distribute_over_concats);
  run("fold-scales", fold_scales);
  run("split-into-bands", [&](Graph& g) { split_into_bands(g, plan_bands(g, rounding)); });

  const Schedule schedule = choose_schedule(graph, schedule_options);
  trace("schedule", schedule);
  if (options.on_schedule) options.on_schedule(schedule);
  loop::Program program = lower::lower(graph, schedule, schedule_options);
  program.needs_denormals = needs_denormals(graph);
  trace("lower", program);
  loop::verify(program);  // types and bounds, once for both back ends
  if (!options.unroll_fully) return program;

  program = loop::unroll_fully(std::move(program));
  program.threads = options.threads;
  trace("unroll", program);
  loop::verify(program);
  return program;
}

}  // namespace convc
