// Rewrites a network as one that computes a block of frames, with its history passed in and out.
#pragma once

#include <vector>

#include "stream/history.h"

namespace convc::stream {

enum class BlockKind : uint8_t {
  Usual,
  First,  // also fills each history that repeats the first frame
};

// An ordinary graph. Its ports hold floats and have time as their first axis. After the network's own ports
// come, for each history, an input of the frames so far, and an output of those followed by the block's.
//
// So the two may start at one address. Then a layer stores its frames straight after the history, and the
// next reads them all as it would read a padded tensor.
Graph make_block(const Timeline& timeline, const std::vector<History>& histories, int64_t frames,
                 BlockKind kind = BlockKind::Usual);

}  // namespace convc::stream
