// A safetensors file is the length of a header, the header in JSON, and the tensors' bytes.
#include "frontend/files/safetensors.h"

#include <algorithm>
#include <optional>
#include <set>
#include <tuple>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "support/error.h"
#include "support/files.h"

namespace convc {
namespace {

using Json = nlohmann::json;
using Entries = std::map<std::string, Safetensors::Entry>;

constexpr int64_t length_bytes = 8;
constexpr uint64_t largest_header = 100'000'000;  // the format's own limit

[[noreturn]] void damaged(const std::string& file, std::string_view cause) {
  throw Error({.file = file}, fmt::format("not a whole safetensors file: {}", cause),
              "it is truncated, damaged or in another format: copy it again, or write it with "
              "safetensors.torch.save_file");
}

// Null unless the member is a list of integers from 0 to 2^63 - 1.
std::optional<Shape> sizes_in(const Json& object, const char* key) {
  if (!object.contains(key) || !object[key].is_array()) return std::nullopt;
  Shape sizes;
  for (const Json& size : object[key]) {
    if (!size.is_number_unsigned() || size.get<int64_t>() < 0) return std::nullopt;
    sizes.push_back(size.get<int64_t>());
  }
  return sizes;
}

std::optional<StoredType> stored_type(std::string_view name) {
  using Kind = StoredType::Kind;
  constexpr std::pair<std::string_view, StoredType> types[] = {
      {"F16", {Kind::Float, 2}},    {"BF16", {Kind::BrainFloat, 2}}, {"F32", {Kind::Float, 4}},
      {"F64", {Kind::Float, 8}},    {"I8", {Kind::Signed, 1}},       {"I16", {Kind::Signed, 2}},
      {"I32", {Kind::Signed, 4}},   {"I64", {Kind::Signed, 8}},      {"U8", {Kind::Unsigned, 1}},
      {"U16", {Kind::Unsigned, 2}}, {"U32", {Kind::Unsigned, 4}},    {"U64", {Kind::Unsigned, 8}},
      {"BOOL", {Kind::Bool, 1}}};
  for (const auto& [code, type] : types) {
    if (code == name) return type;
  }
  return std::nullopt;
}

// Takes each member of the header as the JSON parser ends it. A whole tree would keep only the last of two
// equal keys, and could take forty times the header's size.
class HeaderReader {
 public:
  HeaderReader(Entries& entries, std::string file) : entries_(entries), file_(std::move(file)) {}

  // Whether the parser is to keep the value.
  bool operator()(int depth, Json::parse_event_t event, const Json& value) {
    using Event = Json::parse_event_t;
    if (depth == 0) return true;
    if (event == Event::key && depth == 1) start_member(value.get<std::string>());
    if (event == Event::key && depth == 2) add_key(keys_, value.get<std::string>());
    if (++events_ > most_events || (event == Event::object_start && depth > 1)) {
      damaged(file_, fmt::format("'{}' in its header is nested, or far too long", name_));
    }
    const bool ends_value = event == Event::value || event == Event::object_end || event == Event::array_end;
    if (depth > 1 || !ends_value) return true;
    if (name_ != "__metadata__") add_tensor(value);
    return false;
  }

 private:
  static constexpr int most_events = 200'000;

  void add_key(std::set<std::string>& keys, const std::string& key) const {
    if (!keys.insert(key).second) damaged(file_, fmt::format("its header has the key '{}' twice", key));
  }

  void start_member(const std::string& name) {
    add_key(names_, name);
    name_ = name;
    keys_.clear();
    events_ = 0;
  }

  void add_tensor(const Json& entry) {
    const std::optional<Shape> shape = sizes_in(entry, "shape");
    const std::optional<Shape> offsets = sizes_in(entry, "data_offsets");
    if (!shape || !offsets || offsets->size() != 2 || !entry.contains("dtype") ||
        !entry["dtype"].is_string()) {
      damaged(file_, fmt::format("tensor '{}' needs a dtype, a shape and two data_offsets", name_));
    }
    entries_[name_] = {entry["dtype"].get<std::string>(), *shape, offsets->front(), offsets->back()};
  }

  Entries& entries_;
  std::string file_;
  std::set<std::string> names_;
  // Of the member that is being read.
  std::string name_;
  std::set<std::string> keys_;
  int events_ = 0;
};

Entries parse_header(const std::string& text, const std::string& file) {
  Entries entries;
  if (!text.starts_with('{') ||
      Json::parse(text, HeaderReader(entries, file), /*allow_exceptions=*/false).is_discarded()) {
    damaged(file, "its header is not a JSON object");
  }
  return entries;
}

void check_offsets(const Entries& entries, int64_t data_size, const std::string& file) {
  std::vector<std::tuple<int64_t, int64_t, std::string_view>> spans;
  for (const auto& [name, entry] : entries) spans.emplace_back(entry.begin, entry.end, name);
  std::ranges::sort(spans);

  int64_t covered = 0;
  for (const auto& [begin, end, name] : spans) {
    if (end < begin || end > data_size) {
      damaged(file, fmt::format("tensor '{}' lies at bytes {} to {} of {}", name, begin, end, data_size));
    }
    if (begin != covered) {
      damaged(file, fmt::format("tensor '{}' starts at byte {}, but the one before it ends at {}", name,
                                begin, covered));
    }
    covered = end;
  }
  if (covered != data_size)
    damaged(file, fmt::format("its tensors cover {} of {} bytes", covered, data_size));
}

}  // namespace

Safetensors::Safetensors(std::filesystem::path file) : file_(std::move(file)) {
  const int64_t size = size_of_file(file_);
  if (size < length_bytes) damaged(file_, fmt::format("it has only {} bytes", size));
  const uint64_t length = decode_unsigned(read_file_part(file_, 0, length_bytes));
  if (length > std::min<uint64_t>(size - length_bytes, largest_header)) {
    damaged(file_, fmt::format("it gives its header {} bytes, and has {} in all", length, size));
  }
  data_start_ = length_bytes + static_cast<int64_t>(length);
  entries_ = parse_header(read_file_part(file_, length_bytes, data_start_ - length_bytes), file_);
  check_offsets(entries_, size - data_start_, file_);
  for (const auto& [name, entry] : entries_) {
    if (stored_type(entry.type)) at(name).check_size(entry.end - entry.begin);
  }
}

std::vector<std::string> Safetensors::names() const {
  std::vector<std::string> names;
  names.reserve(entries_.size());
  for (const auto& [name, entry] : entries_) names.push_back(name);
  return names;
}

StoredTensor Safetensors::at(const std::string& name) const {
  const Entry& entry = entries_.at(name);
  const std::string subject = fmt::format("tensor '{}'", name);
  const std::optional<StoredType> type = stored_type(entry.type);
  if (!type) {
    throw Error({.file = file_.string()},
                fmt::format("{} has the type {}, which convc cannot read", subject, entry.type),
                "save it as F32, F16 or BF16");
  }
  return {file_, subject, *type, entry.shape, data_start_ + entry.begin};
}

}  // namespace convc
