#include "schedule/filter_support.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "graph/filter_kinds.h"

namespace convc {
namespace {

// A weight is significant from this fraction of its filter's largest channel on.
constexpr double min_relative_weight = 1.0 / 1024;
// With more zeros, all the nonzero inputs of a sparse window could meet one.
constexpr int64_t min_weights_per_zero = 16;
// A channel is fully reliable if it has this fraction of each filter's largest channel. In trained
// classifiers nearly all have.
constexpr double min_reliable_fraction = 1.0 / 48;

// The weights as [filters][channels of one group][taps].
class Filters {
 public:
  Filters(const Tensor& weights, int64_t groups)
      : values_(weights.floats()),
        filter_count_(weights.shape()[0]),
        channel_count_(weights.shape()[1]),
        tap_count_(weights.size() / filter_count_ / channel_count_),
        filters_per_group_(filter_count_ / groups) {}

  int64_t get_filter_count() const { return filter_count_; }
  int64_t get_channel_count() const { return channel_count_; }
  int64_t get_tap_count() const { return tap_count_; }
  int64_t get_first_channel(int64_t filter) const { return filter / filters_per_group_ * channel_count_; }

  std::span<const float> get_taps(int64_t filter, int64_t channel) const {
    return values_.subspan((filter * channel_count_ + channel) * tap_count_, tap_count_);
  }

  // The sum of absolute weights for each of the filter's channels.
  std::vector<double> sum_channels(int64_t filter) const {
    std::vector<double> sums(channel_count_);
    for (int64_t channel = 0; channel < channel_count_; ++channel) {
      for (const float weight : get_taps(filter, channel)) sums[channel] += std::abs(weight);
    }
    return sums;
  }

 private:
  std::span<const float> values_;
  int64_t filter_count_;
  int64_t channel_count_;
  int64_t tap_count_;
  int64_t filters_per_group_;
};

// For each input channel, ChannelWeight::mean.
std::vector<float> compute_mean_weights(const Filters& filters, int64_t groups) {
  const int64_t channel_count = filters.get_channel_count();
  std::vector<double> totals(groups * channel_count);
  for (int64_t filter = 0; filter < filters.get_filter_count(); ++filter) {
    // Filters count equally, since the error bound of each is relative to its own weights.
    const std::vector<double> sums = filters.sum_channels(filter);
    const double largest = std::ranges::max(sums);
    for (int64_t channel = 0; largest > 0 && channel < channel_count; ++channel)
      totals[filters.get_first_channel(filter) + channel] += sums[channel] / largest;
  }

  std::vector<float> means;
  for (int64_t group = 0; group < groups; ++group) {
    const auto group_totals = std::span(totals).subspan(group * channel_count, channel_count);
    const double largest = std::max(std::ranges::max(group_totals), 1.0);
    for (const double total : group_totals) means.push_back(static_cast<float>(total / largest));
  }
  return means;
}

// The filter's sum of absolute weights for each channel, over that channel's mean. It is 0 for an unused
// channel.
std::vector<double> compute_relative_sums(const Filters& filters, int64_t filter,
                                          std::span<const float> means) {
  std::vector<double> sums = filters.sum_channels(filter);
  for (size_t channel = 0; channel < sums.size(); ++channel) {
    if (means[channel] > 0) sums[channel] /= means[channel];
  }
  return sums;
}

// A kernel of few weights is often small by chance, so it must be smaller to count as ignored.
double get_reliable_fraction(std::span<const float> kernel) {
  const auto nonzero_count = std::ssize(kernel) - std::ranges::count(kernel, 0.0F);
  constexpr std::array fractions{0x1p-20, 0x1p-20, 0x1p-10, 0x1p-7};  // by nonzero_count
  return nonzero_count < std::ssize(fractions) ? fractions[nonzero_count] : min_reliable_fraction;
}

// Counts of one tap's weights. Filters and channels that are all zeros are left out: Winograd is exact on
// those.
struct TapCounts {
  int64_t weights = 0;
  int64_t zeros = 0;
  int64_t significant = 0;
};

std::vector<TapCounts> count_weights_by_tap(const Filters& filters, int64_t filter,
                                            std::span<const float> means) {
  std::vector<TapCounts> counts(filters.get_tap_count());
  const double largest_sum = std::ranges::max(compute_relative_sums(filters, filter, means));
  const double threshold = min_relative_weight * largest_sum / static_cast<double>(counts.size());
  for (int64_t channel = 0; threshold > 0 && channel < filters.get_channel_count(); ++channel) {
    if (means[channel] == 0) continue;
    const std::span<const float> taps = filters.get_taps(filter, channel);
    for (size_t tap = 0; tap < taps.size(); ++tap) {
      ++counts[tap].weights;
      counts[tap].zeros += taps[tap] == 0 ? 1 : 0;
      counts[tap].significant += std::abs(taps[tap]) >= threshold * means[channel] ? 1 : 0;
    }
  }
  return counts;
}

// A tap is sparse if some filter has significant weights for at most half of its channels, if the layer is
// pruned there, or if it is absent from some filter.
std::vector<bool> find_sparse_taps(const Conv& conv, const Tensor& weights) {
  const Filters filters(weights, conv.groups);
  const std::vector<float> means = compute_mean_weights(filters, conv.groups);
  std::vector<bool> is_sparse(filters.get_tap_count());
  std::vector<TapCounts> totals(filters.get_tap_count());
  for (int64_t filter = 0; filter < filters.get_filter_count(); ++filter) {
    const auto group_means = std::span(means).subspan(filters.get_first_channel(filter));
    const std::vector<TapCounts> counts = count_weights_by_tap(filters, filter, group_means);
    for (size_t tap = 0; tap < counts.size(); ++tap) {
      if (counts[tap].weights > 0 && counts[tap].significant * 2 <= counts[tap].weights)
        is_sparse[tap] = true;
      totals[tap].weights += counts[tap].weights;
      totals[tap].zeros += counts[tap].zeros;
    }
  }
  for (size_t tap = 0; tap < totals.size(); ++tap) {
    if (totals[tap].zeros * min_weights_per_zero > totals[tap].weights) is_sparse[tap] = true;
  }
  const std::span<const float> values = weights.floats();
  for (size_t index = 0; conv.has_absent_taps && index < values.size(); ++index) {
    if (values[index] == 0 && std::signbit(values[index])) is_sparse[index % is_sparse.size()] = true;
  }
  return is_sparse;
}

// Whether the probes count less than a quarter of some group's channels, so that the guard would reject most
// tiles.
bool has_unreliable_group(const Tensor& weights, int64_t groups) {
  const std::vector<ChannelWeight> channel_weights = compute_channel_weights(weights, groups);
  std::vector<double> surpluses(groups);
  for (size_t channel = 0; channel < channel_weights.size(); ++channel) {
    const auto [mean, reliability] = channel_weights[channel];
    surpluses[channel / weights.shape()[1]] += mean * (reliability - 0.25);
  }
  return std::ranges::min(surpluses) < 0;
}

// The fraction of the box's taps that are sparse.
double measure_sparsity(const Box& box, const Window& window, const std::vector<bool>& is_sparse) {
  int64_t tap_count = 0;
  int64_t sparse_count = 0;
  for (int64_t tap = 0; tap < std::ssize(is_sparse); ++tap) {
    bool is_inside = true;
    int64_t rest = tap;
    for (size_t axis = box.size(); axis-- > 0; rest /= window[axis].kernel) {
      const int64_t coordinate = rest % window[axis].kernel;
      is_inside &= coordinate >= box[axis].first && coordinate < box[axis].end;
    }
    tap_count += is_inside ? 1 : 0;
    sparse_count += is_inside && is_sparse[tap] ? 1 : 0;
  }
  return static_cast<double>(sparse_count) / static_cast<double>(tap_count);
}

// The boxes that result from removing one face.
std::vector<Box> list_smaller_boxes(const Box& box) {
  std::vector<Box> boxes;
  for (size_t axis = 0; axis < box.size(); ++axis) {
    if (box[axis].size() == 1) continue;
    --boxes.emplace_back(box)[axis].end;
    ++boxes.emplace_back(box)[axis].first;
  }
  return boxes;
}

}  // namespace

std::vector<ChannelWeight> compute_channel_weights(const Tensor& weights, int64_t groups) {
  const Filters filters(weights, groups);
  const std::vector<float> means = compute_mean_weights(filters, groups);
  std::vector<ChannelWeight> channel_weights;
  channel_weights.reserve(means.size());
  for (const float mean : means) channel_weights.push_back({.mean = mean, .reliability = 1});

  for (int64_t filter = 0; filter < filters.get_filter_count(); ++filter) {
    const int64_t first_channel = filters.get_first_channel(filter);
    const std::vector<double> sums =
        compute_relative_sums(filters, filter, std::span(means).subspan(first_channel));
    const double largest_sum = std::ranges::max(sums);
    for (int64_t channel = 0; channel < filters.get_channel_count(); ++channel) {
      if (sums[channel] >= min_reliable_fraction * largest_sum) continue;
      const double reliable_sum = get_reliable_fraction(filters.get_taps(filter, channel)) * largest_sum;
      const double fraction = sums[channel] / reliable_sum;
      float& reliability = channel_weights[first_channel + channel].reliability;
      reliability = std::min(reliability, static_cast<float>(fraction * fraction));
    }
  }
  return channel_weights;
}

std::optional<Box> find_dense_taps(const Conv& conv, const Tensor& weights) {
  // Winograd has no tile this large, and the search is quadratic in the taps.
  constexpr int64_t max_tap_count = 512;
  const int64_t tap_count = Filters(weights, conv.groups).get_tap_count();
  if (tap_count == 1 || tap_count > max_tap_count) return std::nullopt;
  if (!std::ranges::all_of(weights.floats(), [](float weight) { return std::isfinite(weight); }))
    return std::nullopt;
  if (has_integer_filter(weights) || has_only_single_signed_filters(weights)) return std::nullopt;
  if (has_unreliable_group(weights, conv.groups)) return std::nullopt;

  const std::vector<bool> is_sparse = find_sparse_taps(conv, weights);
  const auto get_sparsity = [&](const Box& box) { return measure_sparsity(box, conv.window, is_sparse); };
  Box box;
  for (const WindowAxis& axis : conv.window) box.push_back({0, axis.kernel});
  while (get_sparsity(box) > 0) {
    const std::vector<Box> smaller = list_smaller_boxes(box);
    if (smaller.empty()) return std::nullopt;
    box = std::ranges::min(smaller, {}, get_sparsity);
  }
  return box;
}

}  // namespace convc
