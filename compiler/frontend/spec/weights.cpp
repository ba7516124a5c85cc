// Finds each tensor that a layer asks for, checks it, and keeps account of what the weights file holds.
#include "frontend/spec/weights.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fnmatch.h>

#include "frontend/files/file_kind.h"
#include "frontend/files/npy.h"
#include "frontend/spec/weight_values.h"
#include "support/arithmetic.h"
#include "support/lfs_pointer.h"
#include "support/limits.h"
#include "support/spelling.h"

namespace convc::spec {
namespace {

// A draft holds this much of the weights, and so is all that most specs need.
constexpr int64_t draft_bytes = limits::packed_weight_bytes / 100;

bool matches(const Shape& wanted, const Shape& found) {
  return std::ranges::equal(
      wanted, found, [](int64_t want, int64_t size) { return want == any_size ? size > 0 : want == size; });
}

std::string format_wanted(const Shape& wanted) {
  Words sizes;
  for (const int64_t size : wanted) sizes.push_back(size == any_size ? "?" : std::to_string(size));
  return fmt::format("{}", fmt::join(sizes, "x"));
}

// Keras writes "conv1/kernel", and before version 3 "conv1/kernel:0" and "conv1/depthwise_kernel:0".
std::string from_keras_spelling(std::string name) {
  constexpr std::string_view depthwise = ".depthwise_kernel";
  std::ranges::replace(name, '/', '.');
  if (name.ends_with(":0")) name.resize(name.size() - 2);
  if (name.ends_with(depthwise)) name.replace(name.size() - depthwise.size(), depthwise.size(), ".kernel");
  return name;
}

// A pattern names a tensor, or a layer with all its tensors.
bool covers(const std::string& pattern, const std::string& name) {
  return pattern == name || fnmatch(pattern.c_str(), name.c_str(), 0) == 0 ||
         fnmatch((pattern + "[./]*").c_str(), name.c_str(), 0) == 0;
}

}  // namespace

std::filesystem::path SpecFiles::open(const Field& name, std::string help) {
  std::filesystem::path file = folder / name.text();
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) {
    const bool backslash = name.text().find('\\') != std::string::npos;
    name.fail(fmt::format("there is no file '{}'", file.string()),
              backslash ? "write / between folders" : std::move(help));
  }
  refuse_lfs_pointer(file);
  read.push_back(file);
  return file;
}

Weights::Weights(const Options& spec, Convention convention, SpecFiles& files, GraphBuilder& builder,
                 bool random, Pass pass)
    : convention_(convention),
      files_(files),
      builder_(builder),
      random_(random),
      pass_(pass),
      ignored_{"*num_batches_tracked"} {
  if (const Field* name = spec.find("weights")) open_file(*name);
  if (const Field* patterns = spec.find("ignore_weights")) {
    for (const Field& pattern : patterns->is_list() ? patterns->items() : patterns->one_or_more()) {
      ignored_.push_back(pattern.text());
    }
  }
}

void Weights::open_file(const Field& name) {
  if (extension_of(name.text()) != ".safetensors") {
    name.fail(
        fmt::format("the weights file '{}' is not a .safetensors file", name.text()),
        "convert it with safetensors.torch.save_file(model.state_dict(), \"model.safetensors\"), or from "
        "Keras as docs/spec.md shows; a .npy file goes in its layer's own 'weights'");
  }
  std::error_code ignored;
  if (random_ && !std::filesystem::exists(files_.folder / name.text(), ignored)) return;
  file_name_ = name;
  file_.emplace(
      files_.open(name, "a path is relative to the spec's folder; --random-weights runs without the file"));
  for (const std::string& stored : file_->names()) stored_names_.emplace(canonical(stored), stored);
}

std::string Weights::canonical(const std::string& name) const {
  return convention_ == Convention::Keras ? from_keras_spelling(name) : name;
}

// Keras's tensors are often saved under PyTorch's names, so that convention takes both.
const std::string* Weights::stored_name(const std::string& layer, const Role& role) const {
  auto found = stored_names_.find(canonical(layer + "." + role.pytorch_name));
  if (found == stored_names_.end() && convention_ == Convention::Keras) {
    found = stored_names_.find(canonical(layer + "." + role.keras_name));
  }
  return found == stored_names_.end() ? nullptr : &found->second;
}

bool Weights::has(const std::string& layer, const Options& options, const Role& role) const {
  const Field* given = options.find(role.key);
  return (given != nullptr && !given->as_flag()) || stored_name(layer, role) != nullptr;
}

ValueId Weights::take(const std::string& layer, const Options& options, const WeightRequest& request) {
  const Role& role = request.role;
  if (const Field* given = options.find(role.key); given != nullptr && given->as_flag() != true) {
    return take_given(*given, request);
  }
  if (const std::string* stored = stored_name(layer, role)) {
    used_.insert(*stored);
    return take_stored(file_->at(*stored), request,
                       fmt::format("tensor '{}' in {}", *stored, file_name_->text()), options.where());
  }

  const bool keras = convention_ == Convention::Keras;
  const std::string keras_name = layer + "/" + role.keras_name;
  const std::string name = keras ? keras_name : layer + "." + role.pytorch_name;
  if (!random_ && !first_missing_) first_missing_ = {options.where(), name, keras_name};
  const Shape& shape = keras ? request.keras_shape : request.pytorch_shape;
  return add(shape, options.where(),
             [&] { return random_tensor(name, shape, request.random_low, request.random_high); });
}

ValueId Weights::take_given(const Field& given, const WeightRequest& request) {
  if (given.is_list()) {
    Tensor tensor = inline_tensor(given);
    check_shape(tensor.shape(), request, fmt::format("'{}'", request.role.key), given.where());
    return add(tensor.shape(), given.where(), [&] { return tensor; });
  }
  if (!given.is_scalar() || extension_of(given.text()) != ".npy") {
    given.fail_expected(
        "a list of numbers or the name of a .npy file",
        "numpy.save writes one tensor; a .safetensors file goes under the spec's own 'weights'");
  }
  return take_stored(open_npy(files_.open(given)), request, fmt::format("'{}'", given.text()), given.where());
}

ValueId Weights::take_stored(const StoredTensor& tensor, const WeightRequest& request,
                             const std::string& what, const Location& where) {
  check_shape(tensor.shape, request, what, where);
  return add(tensor.shape, where, [&] { return finite_floats(tensor.read(), what, where); });
}

void Weights::check_shape(const Shape& found, const WeightRequest& request, const std::string& what,
                          const Location& where) const {
  const bool keras = convention_ == Convention::Keras;
  const Shape& wanted = keras ? request.keras_shape : request.pytorch_shape;
  if (matches(wanted, found)) return;
  std::string help = "check the layer's sizes and the shape of its input";
  if (matches(keras ? request.pytorch_shape : request.keras_shape, found)) {
    help = keras ? "that looks like PyTorch's axis order: remove `convention: keras`, or transpose the tensor"
                 : "that looks like Keras's axis order: set `convention: keras`, or transpose the tensor";
  }
  throw Error(where,
              fmt::format("{} has the shape {}, but the layer needs {}", what, format_shape(found),
                          format_wanted(wanted)),
              help);
}

ValueId Weights::add(const Shape& shape, const Location& where, const std::function<Tensor()>& make) {
  const int64_t bytes = saturating_multiply(element_count(shape), traits(DType::Float32).bytes);
  count(bytes, "this tensor of " + format_shape(shape), where);
  return is_hollow() ? builder_.hollow_constant(shape) : builder_.constant(make());
}

void Weights::count(int64_t bytes, const std::string& what, const Location& where) {
  if (bytes > limits::packed_weight_bytes - bytes_) {
    throw Error(
        where,
        fmt::format("with {}, the weights are past the limit of {} bytes", what, limits::packed_weight_bytes),
        "use fewer filters or units, or pool before flattening");
  }
  bytes_ += bytes;
}

bool Weights::is_hollow() const {
  return pass_ == Pass::Draft && bytes_ > draft_bytes;
}

Words Weights::unused() const {
  Words names = file_ ? file_->names() : Words();
  std::erase_if(names, [&](const std::string& name) {
    return used_.contains(name) ||
           std::ranges::any_of(ignored_, [&](const std::string& pattern) { return covers(pattern, name); });
  });
  return names;
}

void Weights::fail_missing(const Words& unused) const {
  const Missing& missing = *first_missing_;
  if (!file_) {
    throw Error(
        missing.where, fmt::format("missing weights: nothing gives '{}'", missing.name),
        "name a .safetensors file under 'weights', give the values in the layer, or pass --random-weights");
  }
  std::string help =
      "a layer's name is the start of its tensors' names; --random-weights makes up what is missing";
  if (std::ranges::count(unused, from_keras_spelling(missing.keras_name), from_keras_spelling) > 0) {
    help = "the file has Keras's names: set `convention: keras`";
  } else if (!unused.empty()) {
    const std::optional<std::string> nearest = nearest_word(missing.name, unused);
    help = fmt::format("no layer uses the file's {}; {}",
                       nearest ? quoted_list({*nearest}, 1) : quoted_list(unused, 4), help);
  }
  throw Error(missing.where,
              fmt::format("missing weights: {} has no tensor '{}'", file_name_->text(), missing.name), help);
}

void Weights::finish() const {
  const Words names = unused();
  if (first_missing_) fail_missing(names);
  if (!names.empty()) {
    file_name_->fail(fmt::format("no layer uses {} in {}", quoted_list(names, 8), file_name_->text()),
                     "check the layers' names, or list what is meant to be unused under 'ignore_weights'");
  }
}

}  // namespace convc::spec
