#include "tools/golden_origin.h"

#include <nlohmann/json.hpp>

#include "backend/library.h"
#include "tools/exact_marker.h"

namespace convc {
namespace {

using Json = nlohmann::json;

constexpr int origin_format = 1;

}  // namespace

GoldenOrigin make_golden_origin(const Tensor& reference_output) {
  const std::span<const std::byte> bytes = reference_output.bytes();
  return {get_release_name(), sha256({reinterpret_cast<const char*>(bytes.data()), bytes.size()})};
}

std::string format_golden_origin(const GoldenOrigin& origin) {
  return Json{{"format", origin_format},
              {"recorded_by", origin.release},
              {"reference_sha256", origin.reference_digest}}
      .dump();
}

std::optional<GoldenOrigin> parse_golden_origin(std::string_view doc_string) {
  try {
    const Json json = Json::parse(doc_string);
    if (json.at("format") != origin_format) return std::nullopt;
    return GoldenOrigin{json.at("recorded_by"), json.at("reference_sha256")};
  } catch (const Json::exception&) {
    return std::nullopt;  // another tool's doc_string
  }
}

}  // namespace convc
