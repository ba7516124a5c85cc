// Counts what this program asks of the heap: a measure of work that no clock or busy machine disturbs.
#pragma once

#include <cstdint>
#include <functional>

namespace convc::test {

// All that is allocated during the action, whether or not it is freed again.
int64_t bytes_allocated_by(const std::function<void()>& action);

}  // namespace convc::test
