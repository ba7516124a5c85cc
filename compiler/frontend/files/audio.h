// WAV files as tensors, with full scale from -1 to 1.
//
// Axes of size 1 aside, the tensor has an axis of frames, and one of channels if there are several.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "graph/tensor.h"
#include "support/error.h"
#include "support/port.h"

namespace convc {

struct AudioFormat {
  int64_t frames = 0;
  int channels = 1;
  int sample_rate = 0;
};

// Like decode_wav, throws an Error if the file is truncated.
AudioFormat wav_format(std::string_view bytes, const Location& where);

// Throws an Error unless the port holds floats, and has the file's frames and channels. Without a
// `time_axis`, they may be in either order.
Tensor decode_wav(std::string_view bytes, const Port& port, std::optional<int> time_axis,
                  const Location& where);

// The samples are 32-bit floats, so none is clipped or rounded. Without a `time_axis`, the shape must
// imply one, by itself or by `input_frame_count`, or this throws an Error.
std::string encode_wav(const Tensor& tensor, const Port& port, int sample_rate, const Location& where,
                       std::optional<int> time_axis = {}, int64_t input_frame_count = 0);

}  // namespace convc
