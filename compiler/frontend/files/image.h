// PNG and JPEG images as tensors.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "graph/tensor.h"
#include "support/error.h"
#include "support/port.h"

namespace convc {

// Reads "LO:HI", as `--pixel-range` and a spec's `pixel_range` spell it.
PixelRange parse_pixel_range(std::string_view text, const Location& where);

using Color = std::array<uint8_t, 3>;  // red, green and blue

// Reads "black", "white", "RRGGBB" or "#RRGGBB", as `--background` spells it.
Color parse_color(std::string_view text, const Location& where);

// Grey, RGB or RGBA, channels first or last, as the port's shape says. After its EXIF orientation, the image
// must have the port's size. Unless the port takes the alpha, a transparent image needs a `background`.
Tensor decode_image(std::string_view bytes, const Port& port, const Location& where,
                    const std::optional<Color>& background = {});

std::string encode_png(const Tensor& tensor, const Port& port, const Location& where);

}  // namespace convc
