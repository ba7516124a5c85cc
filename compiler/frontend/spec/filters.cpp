// Each filter is a formula for one tap, so it has a form in one, two and three dimensions.
#include "frontend/spec/filters.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/core.h>

namespace convc::spec {
namespace {

struct Tap {
  Shape index;
  Shape kernel;
  double sigma = 0;  // zero unless the layer gives one
};

struct Filter {
  std::string_view name;
  double (*weight)(const Tap&);
  int least_axes = 1;
  bool is_blur = false;  // takes any kernel size, and is scaled to sum to 1
};

// A difference along one axis, counted from the last, and smoothing along the others.
template <int axis_from_end, int side, int centre>
double gradient(const Tap& tap) {
  const int along = rank(tap.index) - 1 - axis_from_end;
  int64_t weight = tap.index[along] - 1;
  for (int axis = 0; axis < rank(tap.index); ++axis) {
    if (axis != along) weight *= tap.index[axis] == 1 ? centre : side;
  }
  return static_cast<double>(weight);
}

int64_t axes_off_centre(const Tap& tap) {
  return rank(tap.index) - std::ranges::count(tap.index, 1);
}

double laplacian(const Tap& tap) {
  if (axes_off_centre(tap) == 0) return -2.0 * rank(tap.index);
  return axes_off_centre(tap) == 1 ? 1 : 0;
}

double sharpen(const Tap& tap) {
  return (axes_off_centre(tap) == 0 ? 1 : 0) - laplacian(tap);
}

// Without a sigma, the binomial coefficients: 1 2 1, or 1 4 6 4 1. Each is relative to the centre's.
double gaussian(const Tap& tap) {
  double logarithm = 0;
  for (int axis = 0; axis < rank(tap.index); ++axis) {
    const double centre = static_cast<double>(tap.kernel[axis] - 1) / 2;
    const double offset = static_cast<double>(tap.index[axis]) - centre;
    if (tap.sigma > 0) {
      const double nearest = centre - std::floor(centre);
      logarithm -= (offset * offset - nearest * nearest) / (2 * tap.sigma * tap.sigma);
    } else {
      logarithm +=
          2 * std::lgamma(centre + 1) - std::lgamma(centre + offset + 1) - std::lgamma(centre - offset + 1);
    }
  }
  return std::exp(logarithm);
}

constexpr Filter filters[] = {
    {"sobel_x", gradient<0, 1, 2>},
    {"sobel_y", gradient<1, 1, 2>, 2},
    {"sobel_z", gradient<2, 1, 2>, 3},
    {"prewitt_x", gradient<0, 1, 1>},
    {"prewitt_y", gradient<1, 1, 1>, 2},
    {"prewitt_z", gradient<2, 1, 1>, 3},
    {"scharr_x", gradient<0, 3, 10>},
    {"scharr_y", gradient<1, 3, 10>, 2},
    {"scharr_z", gradient<2, 3, 10>, 3},
    {"laplacian", laplacian},
    {"sharpen", sharpen},
    {.name = "gaussian", .weight = gaussian, .is_blur = true},
    {.name = "box", .weight = [](const Tap&) { return 1.0; }, .is_blur = true},
};

// A number is a weight, and a name with a dot is a file's.
bool names_a_filter(const Field& field) {
  return field.is_scalar() && !field.is_number() && !field.as_flag() &&
         field.text().find('.') == std::string::npos;
}

const Filter& find_filter(const Field& name, const Shape& kernel) {
  const auto* filter =
      std::ranges::find_if(filters, [&](const Filter& row) { return name.is_word(row.name); });
  if (filter == std::end(filters)) {
    Words known;
    for (const Filter& row : filters) known.emplace_back(row.name);
    name.fail_unknown("filter", known);
  }
  if (rank(kernel) < filter->least_axes) {
    name.fail(fmt::format("{} needs {} spatial axes, but the input has {}", filter->name, filter->least_axes,
                          rank(kernel)),
              "x is the last axis, y the one before it, and z the one before that");
  }
  if (!filter->is_blur && kernel != Shape(kernel.size(), 3)) {
    name.fail(fmt::format("{} has a kernel of 3, but the layer's is {}", filter->name, format_shape(kernel)),
              "remove 'kernel': only gaussian and box come in other sizes");
  }
  return *filter;
}

std::vector<double> sample(const Filter& filter, const Shape& kernel, double sigma) {
  std::vector<double> weights(element_count(kernel));
  Tap tap{Shape(kernel.size()), kernel, sigma};
  for (double& weight : weights) {
    weight = filter.weight(tap);
    for (int axis = rank(kernel) - 1; axis >= 0 && ++tap.index[axis] == kernel[axis]; --axis)
      tap.index[axis] = 0;
  }
  if (filter.is_blur) {
    const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (double& weight : weights) weight /= sum;
  }
  return weights;
}

double read_sigma(const LayerCall& call, const std::vector<Field>& names) {
  const Field* sigma = call.options.find("sigma");
  if (sigma == nullptr) return 0;
  if (std::ranges::none_of(names, [](const Field& name) { return name.is_word("gaussian"); })) {
    sigma->fail("'sigma' is only for `weights: gaussian`", "remove it");
  }
  if (static_cast<float>(sigma->number()) <= 0) sigma->fail_expected("greater than 0");
  call.options.at("kernel", "give the filter's size, such as 6 x sigma + 1");
  return sigma->number();
}

}  // namespace

std::optional<ValueId> named_filters(const LayerCall& call) {
  const Field* given = call.options.find("weights");
  const bool is_named = given != nullptr && names_a_filter(given->first_item());
  const std::vector<Field> names = is_named ? given->one_or_more() : std::vector<Field>();
  const double sigma = read_sigma(call, names);
  if (!is_named) return std::nullopt;

  const Field* sizes = call.options.find("kernel");
  const Shape kernel =
      sizes != nullptr ? sizes->per_axis(call.spatial_axes(), 1) : Shape(call.spatial_axes(), 3);
  Shape shape{call.channels() * std::ssize(names), 1};
  shape.insert(shape.end(), kernel.begin(), kernel.end());
  std::vector<const Filter*> chosen(names.size());
  std::ranges::transform(names, chosen.begin(),
                         [&](const Field& name) { return &find_filter(name, kernel); });

  return call.weights.add(shape, call.options.where(), [&] {
    std::vector<float> for_one_channel;
    for (const Filter* filter : chosen) {
      const std::vector<double> weights = sample(*filter, kernel, sigma);
      for_one_channel.insert(for_one_channel.end(), weights.begin(), weights.end());
    }
    Tensor tensor(DType::Float32, shape);
    for (int64_t channel = 0; channel < call.channels(); ++channel) {
      std::ranges::copy(for_one_channel, &tensor.floats()[channel * for_one_channel.size()]);
    }
    return tensor;
  });
}

}  // namespace convc::spec
