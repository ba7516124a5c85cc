// Padding as memory: a tensor is computed inside a larger one, and the border is then filled around it.
#pragma once

#include "schedule/algorithm.h"

namespace convc {

// Where the unpadded tensor lies. `padded` is plain.
Layout interior_of(const Layout& padded, const Pad& pad);

Border plan_border(const Layout& padded, const Pad& pad);

}  // namespace convc
