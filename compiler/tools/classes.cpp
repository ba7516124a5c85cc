#include "tools/classes.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string_view>
#include <tuple>

#include <fmt/format.h>

#include "support/files.h"
#include "tools/text.h"

namespace convc {
namespace {

size_t class_count(const Port& port) {
  const int64_t size = element_count(port.shape);
  const bool is_vector = size > 1 && std::ranges::count(port.shape, size) == 1;
  return (port.type == DType::Float32 || is_byte(port.type)) && is_vector ? size : 0;
}

// Lines end in LF, CRLF or CR. A blank line before the last label stands for a class that has no name.
std::vector<std::string> split_labels(std::string_view text) {
  constexpr std::string_view whitespace = " \t\v\f\r\n";
  const char line_end = text.find('\n') == std::string_view::npos ? '\r' : '\n';
  std::vector<std::string> labels;
  while (text.find_first_not_of(whitespace) != std::string_view::npos) {
    const std::string_view line = text.substr(0, text.find(line_end));
    labels.emplace_back(line.substr(0, line.find_last_not_of(whitespace) + 1));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return labels;
}

}  // namespace

bool has_classes(const Port& port, const std::vector<std::string>& labels) {
  const size_t classes = class_count(port);
  const bool is_signal = rank(port.shape) == 3 && port.shape[2] > 1;
  return classes > 0 && (!is_signal || labels.size() == classes);
}

std::vector<std::string> read_class_labels(const std::string& file, const Graph& graph) {
  std::string text = read_file(file);
  drop_byte_order_mark(text);
  if (text.find('\0') != std::string::npos) throw Error({.file = file}, "the labels are not UTF-8 text");
  std::vector<std::string> labels = split_labels(text);

  std::vector<std::string> shapes;
  for (const GraphPort& output : graph.outputs) {
    if (!labels.empty() && class_count(output.port) == labels.size()) return labels;
    shapes.push_back(format_shape(output.port.shape));
  }
  throw Error({.file = file},
              fmt::format("{}, but no output is a vector of as many scores: the model gives {}",
                          counted(labels.size(), "label"), fmt::join(shapes, ", ")),
              "write one label on each line");
}

std::vector<size_t> top_classes(const Tensor& scores, size_t most) {
  std::vector<size_t> classes(scores.size());
  std::iota(classes.begin(), classes.end(), 0);
  const auto rank = [&](size_t index) {
    const double score = scores.at(static_cast<int64_t>(index));
    const bool is_number = !std::isnan(score);
    return std::tuple(is_number, is_number ? -score : 0, index);
  };
  most = std::min(most, classes.size());
  std::ranges::partial_sort(classes, classes.begin() + static_cast<int64_t>(most), std::less(), rank);
  classes.resize(most);
  return classes;
}

}  // namespace convc
