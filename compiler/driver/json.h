// The reports of --json.
#pragma once

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace convc {

using Json = nlohmann::ordered_json;

inline void print_json(const Json& json) {
  // A name in a model need not be valid UTF-8. ASCII output also keeps control characters escaped.
  fmt::print("{}\n", json.dump(2, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace));
}

}  // namespace convc
