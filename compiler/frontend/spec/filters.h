// The image filters that a convolution can name instead of giving weights.
#pragma once

#include <optional>

#include "frontend/spec/layer.h"

namespace convc::spec {

// If the layer's `weights` is a filter's name or a list of them: [channels x names, 1, kernel...], which
// applies each filter to each channel.
std::optional<ValueId> named_filters(const LayerCall& call);

}  // namespace convc::spec
