// Catch2, in version 2.13 or 3, and the few things that the two spell differently.
#pragma once

#include <string>
#include <string_view>

#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
#else
#include <catch2/catch.hpp>
#endif

namespace convc::test {

// A matcher for CHECK_THAT and CHECK_THROWS_WITH.
inline auto contains(const std::string& part) {
#if CATCH_VERSION_MAJOR >= 3
  return Catch::Matchers::ContainsSubstring(part);
#else
  return Catch::Matchers::Contains(part);
#endif
}

// Has CTest report this run as skipped, unless something in it fails. It does not end the test case, which
// must return by itself.
void skip(std::string_view reason);

}  // namespace convc::test
