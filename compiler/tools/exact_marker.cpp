#include "tools/exact_marker.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "backend/library.h"
#include "support/error.h"
#include "support/files.h"

namespace convc {
namespace {

namespace fs = std::filesystem;

using Json = nlohmann::json;
using Digests = std::map<std::string, std::string>;

// Goes up only when a reader of the old format would misjudge the new. Readers ignore keys that they lack.
constexpr int marker_format = 1;

constexpr const char* record_again =
    "check without --exact, or record again with 'convc golden record --math reproducible --force'";

struct Marker {
  Digests digests;
  Provenance provenance;
};

Marker read_marker(const fs::path& file) {
  const Location where{.file = file.string()};
  try {
    const Json json = Json::parse(read_file(file));
    if (const int64_t format = json.at("format"); format != marker_format) {
      throw Error(where,
                  fmt::format("this marker has format {}, and this convc reads {}", format, marker_format),
                  "use a later convc, or check without --exact");
    }
    if (json.at("math") != "reproducible") {
      throw Error(where, "this case was not recorded with --math reproducible", record_again);
    }
    return {json.at("sha256").get<Digests>(),
            {json.value("recorded_by", ""), json.value("model_sha256", std::vector<std::string>()),
             json.at("optimize") == "size", json.value("constant_time", false)}};
  } catch (const Json::exception& error) {
    throw Error(where, fmt::format("the marker is damaged: {:.200}", error.what()), record_again);
  }
}

Error edited(const fs::path& file, std::string_view how) {
  return {{.file = file.string()},
          fmt::format("this file was {} after the case was recorded", how),
          record_again};
}

}  // namespace

std::string get_release_name() {
  return "convc " CONVC_VERSION;
}

Provenance current_provenance(std::span<const fs::path> model_files, bool optimize_size, bool constant_time) {
  Provenance provenance{
      .release = get_release_name(), .optimize_size = optimize_size, .constant_time = constant_time};
  for (const fs::path& file : model_files) provenance.model_digests.push_back(sha256(read_file(file)));
  return provenance;
}

std::string exact_marker_text(const std::map<std::string, std::string>& tensor_files,
                              const Provenance& provenance) {
  Digests digests;
  for (const auto& [name, bytes] : tensor_files) digests[name] = sha256(bytes);
  Json json = {{"format", marker_format},
               {"math", "reproducible"},
               {"model_sha256", provenance.model_digests},
               {"optimize", provenance.optimize_size ? "size" : "speed"},
               {"recorded_by", provenance.release},
               {"sha256", digests}};
  if (provenance.constant_time) json["constant_time"] = true;
  return json.dump(2) + "\n";
}

Provenance verify_exact_marker(const fs::path& folder, std::span<const fs::path> tensor_files) {
  if (!fs::exists(folder / exact_marker_name)) {
    throw Error(
        {.file = folder.string()},
        fmt::format("--exact needs goldens that were recorded with --math reproducible, and this case "
                    "has no {}",
                    exact_marker_name),
        record_again);
  }
  Marker marker = read_marker(folder / exact_marker_name);
  for (const fs::path& file : tensor_files) {
    const auto entry = marker.digests.extract(file.filename().string());
    if (entry.empty()) throw edited(file, "added");
    if (entry.mapped() != sha256(read_file(file))) throw edited(file, "changed");
  }
  if (!marker.digests.empty()) throw edited(folder / marker.digests.begin()->first, "removed");
  return marker.provenance;
}

}  // namespace convc
