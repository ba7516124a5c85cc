// A .npy file is a magic string, a version, the length of a header, the header as a Python dict, and the
// data.
#include "frontend/files/npy.h"

#include <algorithm>
#include <charconv>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "graph/infer.h"
#include "support/arithmetic.h"
#include "support/files.h"

namespace convc {
namespace {

constexpr std::string_view magic = "\x93NUMPY";
constexpr size_t version_bytes = 2;
constexpr int64_t largest_header = 65535;  // only records need more

[[noreturn]] void damaged(const Location& where, std::string_view cause) {
  throw Error(where, fmt::format("the .npy file is damaged: {}", cause), "save it again with numpy.save");
}

[[noreturn]] void refuse_type(const Location& where, std::string_view what) {
  throw Error(where,
              fmt::format("the array holds {}, not floats of 16 to 64 bits, integers or booleans", what),
              "save array.astype(numpy.float32)");
}

// NumPy writes a byte order and a code, and the format allows a type's letter or name too.
StoredType parse_type(std::string_view text, const Location& where) {
  using Kind = StoredType::Kind;
  struct Row {
    Kind kind;
    std::string_view spellings[3];  // the code, which ends in the size in bytes, then the letter and the name
  };
  constexpr Row rows[] = {{Kind::Float, {"f2", "e", "float16"}},   {Kind::Float, {"f4", "f", "float32"}},
                          {Kind::Float, {"f8", "d", "float64"}},   {Kind::Signed, {"i1", "b", "int8"}},
                          {Kind::Signed, {"i2", "h", "int16"}},    {Kind::Signed, {"i4", "i", "int32"}},
                          {Kind::Signed, {"i8", "q", "int64"}},    {Kind::Unsigned, {"u1", "B", "uint8"}},
                          {Kind::Unsigned, {"u2", "H", "uint16"}}, {Kind::Unsigned, {"u4", "I", "uint32"}},
                          {Kind::Unsigned, {"u8", "Q", "uint64"}}, {Kind::Bool, {"b1", "?", "bool"}}};
  const std::string_view name = text.substr(text.find_first_of("<>|=") == 0 ? 1 : 0);
  for (const auto& [kind, spellings] : rows) {
    if (std::ranges::count(spellings, name) == 0) continue;
    return {.kind = kind, .bytes = spellings[0].back() - '0', .big_endian = text.starts_with('>')};
  }
  refuse_type(where, name == "O" ? "Python objects" : fmt::format("NumPy's type '{}'", text));
}

// Reads a dict of exactly three keys, in any order.
class HeaderParser {
 public:
  HeaderParser(std::string_view header, Location where) : rest_(header), where_(std::move(where)) {}

  void parse(StoredTensor& array) {
    std::set<std::string_view> missing{"descr", "fortran_order", "shape"};
    expect("{");
    parse_items("}", [&] {
      const std::string_view key = text();
      if (missing.erase(key) == 0) damaged(where_, fmt::format("its header has an extra key '{}'", key));
      expect(":");
      if (key == "descr") array.type = type();
      if (key == "fortran_order") array.fortran_order = flag();
      if (key == "shape") array.shape = shape();
    });
    if (!missing.empty()) damaged(where_, fmt::format("its header has no '{}'", *missing.begin()));
    skip_spaces();
    if (!rest_.empty()) fail("its end");
  }

 private:
  [[noreturn]] void fail(std::string_view expected) const {
    damaged(where_, fmt::format("its header needs {} at '{}'", expected, rest_.substr(0, 20)));
  }

  void skip_spaces() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size())); }

  bool take(std::string_view token) {
    skip_spaces();
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  void expect(std::string_view token) {
    if (!take(token)) fail(fmt::format("'{}'", token));
  }

  // Commas part the items, and one may follow the last.
  void parse_items(std::string_view close, const auto& parse_item) {
    while (!take(close)) {
      parse_item();
      if (take(",")) continue;
      expect(close);
      return;
    }
  }

  std::string_view text() {
    const std::string_view quote = take("\"") ? "\"" : "'";
    if (quote == "'") expect(quote);
    const std::string_view inside = rest_.substr(0, rest_.find(quote));
    rest_.remove_prefix(inside.size());
    expect(quote);
    return inside;
  }

  StoredType type() {
    if (take("[") || take("(")) refuse_type(where_, "records");
    return parse_type(text(), where_);
  }

  bool flag() {
    if (take("True")) return true;
    if (!take("False")) fail("True or False");
    return false;
  }

  Shape shape() {
    Shape sizes;
    expect("(");
    parse_items(")", [&] {
      int64_t& size = sizes.emplace_back();
      const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), size);
      if (error != std::errc() || size < 0) fail("a size");
      rest_.remove_prefix(end - rest_.data());
      take("L");  // as Python 2 wrote them
    });
    return sizes;
  }

  std::string_view rest_;
  Location where_;
};

std::string_view type_code(DType type) {
  switch (type) {
    case DType::Float32: return "<f4";
    case DType::Float64: return "<f8";
    case DType::UInt8: return "|u1";
    case DType::Int8: return "|i1";
    case DType::Int16: return "<i2";
    case DType::Int32: return "<i4";
    case DType::Int64: return "<i8";
    case DType::Bool: return "|b1";
  }
  return {};
}

}  // namespace

StoredTensor open_npy(const std::filesystem::path& file) {
  const Location where{.file = file.string()};
  const int64_t size = size_of_file(file);
  StoredTensor array{file, "the array"};
  const auto take = [&](int64_t count) {
    if (count > size - array.offset) damaged(where, "it is truncated inside its header");
    array.offset += count;
    return read_file_part(file, array.offset - count, count);
  };

  if (const std::string start = take(std::min(std::ssize(magic), size)); start != magic) {
    throw Error(where, size == 0 ? "the file is empty" : "this is not a .npy file",
                start.starts_with("PK") ? "it looks like a .npz archive: save one array with numpy.save"
                                        : "save the array with numpy.save");
  }
  const std::string version = take(version_bytes);
  const int major = static_cast<uint8_t>(version[0]);
  const int minor = static_cast<uint8_t>(version[1]);
  if (major < 1 || major > 3 || minor != 0) {
    damaged(where, fmt::format("its version is {}.{}, not 1.0, 2.0 or 3.0", major, minor));
  }
  const auto length = static_cast<int64_t>(decode_unsigned(take(major == 1 ? 2 : 4)));
  if (length > largest_header) {
    damaged(where, fmt::format("its header has {} bytes, past the limit of {}", length, largest_header));
  }
  HeaderParser(take(length), where).parse(array);
  check_shape(array.shape, where);
  array.check_size(size - array.offset);
  return array;
}

std::string encode_npy(const Tensor& tensor) {
  std::string header =
      fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({}{}), }}", type_code(tensor.type()),
                  fmt::join(tensor.shape(), ", "), rank(tensor.shape()) == 1 ? "," : "");
  // The header ends in a newline, and the data start at a multiple of 64 bytes.
  constexpr int64_t preamble = magic.size() + version_bytes + 2;
  const int64_t length = round_up(preamble + std::ssize(header) + 1, 64) - preamble;
  header.resize(length - 1, ' ');

  std::string bytes(magic);
  bytes += {1, 0, static_cast<char>(length & 0xff), static_cast<char>(length >> 8)};
  bytes += header + '\n';
  bytes.append(reinterpret_cast<const char*>(tensor.bytes().data()), tensor.bytes().size());
  return bytes;
}

}  // namespace convc
