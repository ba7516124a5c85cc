// The values that an index, or a loop's counter, can take.
#pragma once

#include "loop/ir.h"

namespace convc::loop {

struct Range {
  int64_t low = 0;
  int64_t high = 0;  // inclusive
};

Range range_of(const Function& function, const Index& index);

// Of all its shares together.
int64_t turns_of(const Function& function, const Loop& loop);

}  // namespace convc::loop
