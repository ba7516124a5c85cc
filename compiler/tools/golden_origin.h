// What `golden record` notes in the doc_string of each output file. Files from other tools have no such note.
// Users keep these files, so docs/goldens.md fixes the format, and every later release must read it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "graph/tensor.h"

namespace convc {

struct GoldenOrigin {
  std::string release;           // "convc 0.2.0"
  std::string reference_digest;  // of the elements that the reference gave for this output
};

// The origin of an output that this release records.
GoldenOrigin make_golden_origin(const Tensor& reference_output);

std::string format_golden_origin(const GoldenOrigin& origin);

// Empty unless `doc_string` is an origin in a format that this release knows.
std::optional<GoldenOrigin> parse_golden_origin(std::string_view doc_string);

}  // namespace convc
