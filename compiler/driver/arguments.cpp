#include "driver/arguments.h"

#include <charconv>
#include <cmath>
#include <optional>

#include <fmt/format.h>

#include "backend/names.h"
#include "backend/target.h"
#include "driver/progress.h"
#include "tools/classes.h"
#include "tools/text.h"

namespace convc {
namespace {

std::optional<Shape> parse_shape(std::string_view text) {
  Shape shape;
  while (true) {
    const std::string_view word = text.substr(0, text.find_first_of("xX,"));
    int64_t size = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), size);
    if (error != std::errc() || end != word.data() + word.size() || size < 0) return std::nullopt;
    shape.push_back(size);
    if (word.size() == text.size()) return shape;
    text.remove_prefix(word.size() + 1);
  }
}

std::map<std::string, Shape> parse_shapes(const std::vector<std::string>& arguments) {
  std::map<std::string, Shape> shapes;
  for (const std::string& argument : arguments) {
    const size_t equals = argument.rfind('=');  // a name may hold one too
    const auto shape = equals == std::string::npos ? std::nullopt : parse_shape(argument.substr(equals + 1));
    if (!shape) {
      throw Error({}, fmt::format("--shape '{}' is not an input's name and its sizes", argument),
                  "write it as NAME=1x3x224x224, with each size an integer >= 0");
    }
    const std::string name = argument.substr(0, equals);
    if (!shapes.emplace(name, *shape).second) throw Error({}, fmt::format("--shape gives '{}' twice", name));
  }
  return shapes;
}

}  // namespace

Model load(const ModelOptions& options) {
  const Progress progress("Reading the model");
  Model model = load_model(options.file, {parse_shapes(options.shapes), options.random_weights});
  model.graph.name = make_identifier(model.graph.name);
  return model;
}

CompileOptions resolve(const KernelOptions& options) {
  CompileOptions resolved{.target = resolve_target(options.target), .threads = options.threads};
  // Optimising for size changes the algorithms, and so the bits.
  resolved.optimize_size = options.optimize_size || (resolved.target.generic && !options.reproducible);
  resolved.reproducible = options.reproducible;
  resolved.constant_time = options.constant_time;
  resolved.unroll_fully = options.unroll_fully;
  resolved.stream_frames = options.stream_frames;
  resolved.stream_axis = options.stream_axis;
  if (resolved.target.generic && options.threads > 1) {
    throw Error({}, "--target generic has no threads", "leave out --threads, or name a CPU");
  }
  if (options.dump) {
    Progress::turn_off();
    resolved.trace = [](std::string_view stage, const std::string& text) {
      fmt::print(stderr, "==== {} ====\n{}\n", stage, printable_lines(text, ""));
    };
  }
  return resolved;
}

void require_valid(const ToleranceOptions& tolerance) {
  for (const double part : {tolerance.relative.value_or(0), tolerance.absolute.value_or(0)}) {
    if (!std::isfinite(part) || part < 0) throw Error({}, "--rtol and --atol take a finite number from 0");
  }
}

std::vector<std::string> read_labels(const std::string& file, Model& model) {
  if (file.empty()) return {};
  model.files.emplace_back(file);
  return read_class_labels(file, model.graph);
}

}  // namespace convc
