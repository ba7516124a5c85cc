// Replays the fuzzer's seeds in an ordinary build, so that its targets keep working.
#include <algorithm>

#include "tests/fuzz/targets.h"
#include "tests/support/catch.h"

namespace convc::fuzz {
namespace {

TEST_CASE("each target takes some of its seeds, and refuses the others cleanly", "[fuzz]") {
  for (const Target& target : targets()) {
    INFO(target.name);
    const auto is_taken = [&](const std::string& seed) { return accepts(target, seed); };
    CHECK(std::ranges::count_if(target.seeds(), is_taken) > 0);
    CHECK_FALSE(is_taken("\xff"));
  }
}

TEST_CASE("each mutator changes some of its seeds", "[fuzz]") {
  std::mt19937 random(1);
  for (const Target& target : targets()) {
    if (target.mutate == nullptr) continue;
    INFO(target.name);
    const auto changes = [&](const std::string& seed) { return target.mutate(seed, random) != seed; };
    CHECK(std::ranges::count_if(target.seeds(), changes) > 0);
  }
}

}  // namespace
}  // namespace convc::fuzz
