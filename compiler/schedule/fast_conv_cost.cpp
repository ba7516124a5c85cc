#include "schedule/fast_conv_cost.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "schedule/machine_model.h"
#include "support/arithmetic.h"

namespace convc {
namespace {

constexpr int64_t most_products_per_patch = 512;
constexpr int64_t most_tiles_per_block = 10;
constexpr double weight_transform_cycles = 1.3;  // for each vector of one product

// With less, the contrast in photographs would make the guard reject too many tiles.
constexpr double min_dynamic_range = 3;
// A reproducible guard has the same width on every target.
constexpr int reproducible_guard_width = 8;

// F(6x6, 3x3) over 64 channels, with a growth of 46, uses a tenth of the tolerance. Longer sums use more, and
// any layer that follows can magnify an early error a little. The surroundings say if they magnify it much.
double most_error_growth(const WindowProblem& problem, int64_t groups) {
  const double error_of_sum = estimate_sum_error(problem.input[1] / groups);
  const double most_error = std::min(48.0, problem.surroundings.most_error);
  return std::min(most_error / error_of_sum, 120 / std::sqrt(problem.surroundings.later_convs + 1));
}

// One vector of channels of one patch. Each pass along an axis reads and writes every element once.
double transform_cycles(const FastConv& fast, bool is_output) {
  constexpr double overhead = 10;
  // The cores that have the widest vectors also start more instructions in a cycle.
  const double cycles_per_term = (is_output ? 0.18 : 0.23) * (fast.lanes < 16 ? 1 : 0.6);
  double cycles = overhead;
  double elements = real(products_per_patch(fast));
  for (const ToomCook& transform : fast.transforms) {
    if (transform.taps == 1) continue;
    // An odd count has no point at zero, and takes as much arithmetic as the next even one.
    cycles += elements * real(round_up(transform.products(), 2)) * cycles_per_term;
    if (is_output) elements *= real(transform.outputs) / real(transform.products());
  }
  return is_output ? cycles + elements : cycles;
}

// One tile that the guard accepts.
double estimate_guard_cycles(const FastConv& fast, int64_t channel_count) {
  constexpr double overhead = 20;
  constexpr double cycles_per_load = 0.7;
  constexpr double cycles_per_probe = 3;
  const int lanes = std::min(fast.lanes, fast.guard->width);
  const int64_t loads = products_per_patch(fast) * round_up(channel_count, fast.guard->width) / lanes;
  return overhead + real(loads) * cycles_per_load + real(fast.guard->count_probes()) * cycles_per_probe;
}

class Search {
 public:
  Search(FastConv fast, const WindowProblem& problem, const ScheduleOptions& options, double cycles_to_beat)
      : fast_(std::move(fast)),
        problem_(problem),
        target_(options.target),
        threads_(options.threads),
        reproducible_(options.reproducible),
        groups_(fast_.conv.groups),
        channels_(fast_.is_integer() ? fast_.words() : problem.input[1] / groups_),
        filters_(problem.output[1] / groups_),
        bound_(cycles_to_beat) {
    fast_.lanes = target_.lanes;
  }

  Candidate run() && {
    try_transforms(1);
    return std::move(best_);
  }

 private:
  // Tries each transform on the next axis that keeps the error in bounds.
  void try_transforms(double error_growth) {
    const size_t next = fast_.transforms.size();
    if (next == fast_.conv.window.size()) {
      if (!std::ranges::all_of(fast_.transforms, &ToomCook::is_identity)) try_tiles();
      return;
    }
    const WindowAxis& axis = fast_.conv.window[next];
    int64_t most_outputs = ToomCook::most_products + 1 - axis.kernel;
    most_outputs = std::min(most_outputs, problem_.output[2 + next] / axis.dilation);
    if (fast_.is_integer()) most_outputs = std::min<int64_t>(most_outputs, axis.kernel == 3 ? 2 : 1);
    if (axis.stride > 1 || axis.kernel == 1 || most_outputs < 1) most_outputs = 1;

    for (int64_t outputs = 1; outputs <= most_outputs; ++outputs) {
      const double growth =
          error_growth * fast_.transforms.emplace_back(ToomCook{outputs, axis.kernel}).error_growth();
      if (growth <= most_error_growth(problem_, groups_)) try_transforms(growth);
      fast_.transforms.pop_back();
    }
  }

  // Returns false if the guard would reject ordinary tiles.
  bool add_guard() {
    const int max_width = reproducible_ ? reproducible_guard_width : target_.lanes;
    fast_.guard = plan_guard(fast_.transforms, *problem_.dense_taps, channels_, max_width);
    return estimate_dynamic_range(*fast_.guard, products_per_patch(fast_), channels_) >= min_dynamic_range;
  }

  void try_tiles() {
    const int64_t products = products_per_patch(fast_);
    const int64_t patches = problem_.output[0] * element_count(patch_grid(fast_, problem_.output));
    const double least_cycles =
        real(products * patches * groups_) * real(channels_ * filters_) / target_.lanes / 2;
    if (products > most_products_per_patch || least_cycles > bound_) return;
    if (!fast_.is_integer() && !add_guard()) return;

    const Product product{.rows = patches,
                          .columns = filters_,
                          .depth = channels_,
                          .adds_separately = fast_.is_integer(),
                          .may_pair_terms = !fast_.is_integer() && !reproducible_ && channels_ % 2 == 0};
    for (const RegisterTile tile : register_tiles(product, target_)) {
      fast_.tile = tile;
      for (int64_t tiles = 1; tiles <= std::min(most_tiles_per_block, ceil_div(patches, tile.rows));
           ++tiles) {
        fast_.patch_block = ceil_div(patches, ceil_div(patches, tiles * tile.rows));
        try_sharing(ceil_div(patches, fast_.patch_block));
      }
    }
  }

  // The threads divide the blocks, or the groups, or else the filters; then each transforms all the inputs.
  void try_sharing(int64_t blocks) {
    fast_.filter_block = problem_.output[1];
    if (keeps_overlaps_together(fast_, problem_.output, threads_))
      consider(thread_cycles(ceil_div(blocks, threads_)) * real(groups_));
    if (threads_ == 1) return;
    if (groups_ > 1) {
      fast_.filter_block = filters_;
      consider(thread_cycles(blocks) * real(ceil_div(groups_, threads_)) + foreign_cycles());
      return;
    }
    fast_.filter_block = round_up(ceil_div(filters_, threads_), fast_.tile.columns(target_.lanes));
    if (fast_.filter_block < filters_) {
      // The last thread takes a whole part and the rest.
      const int64_t rest = filters_ / fast_.filter_block < threads_ - 1 ? 0 : filters_ % fast_.filter_block;
      const double unevenness = 1 + real(rest) / real(fast_.filter_block);
      consider(thread_cycles(blocks) * unevenness + foreign_cycles());
    }
  }

  // The layers around this one most often divide the pixels, so most of a thread's data is in other caches.
  double foreign_cycles() const {
    const double floats = real(element_count(problem_.input) + element_count(problem_.output) / threads_);
    return exchange_cycles(floats * (threads_ - 1) / threads_);
  }

  void consider(double cycles_of_one_thread) {
    const double cycles = cycles_of_one_thread * threads_;
    if (cycles >= bound_) return;
    bound_ = cycles;
    best_ = {fast_, cycles};
  }

  // One thread's work: this many blocks, for one block of filters or one group.
  double thread_cycles(int64_t blocks) const {
    const FastConvScratch scratch = scratch_of(fast_, channels_);
    const int64_t filters = std::min(fast_.filter_block, filters_);
    const double products = real(products_per_patch(fast_));
    const double weights = products * real(filters * channels_);
    const double panels = real(ceil_div(filters, fast_.tile.columns(target_.lanes)));
    const double arithmetic =
        products * product_cycles({fast_.patch_block, filters, channels_}, fast_.tile, target_);

    // The guard's scratch space is not in use during the products.
    const double product_scratch = real(scratch.total() - scratch.guard);
    // The weights push the transformed inputs out of the cache as they stream by, one panel for each pass.
    const double resident = product_scratch + weights / panels;
    const double input_reads = stream_cycles(real(scratch.inputs) * panels, resident, target_);
    const double warm_weights = stream_cycles(weights, product_scratch + weights * real(groups_), target_);
    const double cold_weights = cold_cycles(weights, problem_.surroundings.model_weights);

    const double guard = fast_.guard ? estimate_guard_cycles(fast_, channels_) : 0;
    const double for_each_patch = guard +
                                  real(ceil_div(channels_, target_.lanes)) * transform_cycles(fast_, false) +
                                  real(ceil_div(filters, target_.lanes)) * transform_cycles(fast_, true);
    const double transforms = real(fast_.patch_block) * for_each_patch +
                              stream_cycles(real(scratch.inputs), resident, target_) +
                              stream_cycles(real(scratch.sums) * panels, real(scratch.sums) * 2, target_);
    if (fast_.is_integer()) {
      const double weight_transforms = weights / target_.lanes * weight_transform_cycles;
      return (transforms + weight_transforms + overlapped(arithmetic, input_reads)) * real(blocks);
    }
    const double first = transforms + overlapped(arithmetic, input_reads + cold_weights);
    const double later = transforms + overlapped(arithmetic, input_reads + warm_weights);
    return first + later * real(blocks - 1);
  }

  FastConv fast_;  // the choices so far
  const WindowProblem& problem_;
  const Target& target_;
  int threads_;
  bool reproducible_;
  int64_t groups_;
  int64_t channels_;  // of one group, in 32-bit words
  int64_t filters_;   // of one group
  double bound_;
  Candidate best_;
};

}  // namespace

bool keeps_overlaps_together(const FastConv& fast, const Shape& output, int threads) {
  if (threads == 1 || fast.filter_block < output[1]) return true;
  const Shape grid = patch_grid(fast, output);
  const int64_t blocks = ceil_div(output[0] * element_count(grid), fast.patch_block);
  for (int share = 1; share < threads; ++share) {
    const int64_t first_patch = blocks * share / threads * fast.patch_block;
    int64_t inner = 1;
    for (int axis = rank(grid) - 1; axis >= 0; inner *= grid[axis--]) {
      const int64_t signals = fast.signals(axis);
      const bool overlaps = output[2 + axis] % (fast.transforms[axis].outputs * signals) != 0;
      if (overlaps && first_patch % (inner * grid[axis]) > (grid[axis] - 2 * signals) * inner) return false;
    }
  }
  return true;
}

Candidate cheapest_fast_conv(FastConv fast, const WindowProblem& problem, const ScheduleOptions& options,
                             double cycles_to_beat) {
  return Search(std::move(fast), problem, options, cycles_to_beat).run();
}

}  // namespace convc
