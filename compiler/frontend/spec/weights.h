// Where a layer's tensors come from: the layer itself, a .npy file, the spec's weights file, or a seeded
// generator.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "frontend/files/safetensors.h"
#include "frontend/spec/options.h"
#include "graph/builder.h"

namespace convc::spec {

// Whose habits the weights were trained under.
enum class Convention : uint8_t { PyTorch, Keras };

// The files that a spec names, which are relative to the spec.
struct SpecFiles {
  std::filesystem::path folder;
  std::vector<std::filesystem::path> read;

  // Notes the file as read. It is an error if there is none.
  std::filesystem::path open(const Field& name, std::string help = "a path is relative to the spec's folder");
};

// One of a layer's tensors, by its key in the layer and its names in the weights file.
struct Role {
  std::string key;
  std::string pytorch_name;
  std::string keras_name;
};

// A size that follows from the tensor. A request has one only for a tensor that `Weights::has`.
constexpr int64_t any_size = 0;

struct WeightRequest {
  Role role;
  Shape pytorch_shape;
  Shape keras_shape;
  double random_low = 0;
  double random_high = 0;
};

// A draft has only the shapes of large weights, so that a fault in the last layer is found as soon as one in
// the first.
enum class Pass : uint8_t { Draft, Whole };

class Weights {
 public:
  // `spec` holds the top-level keys.
  Weights(const Options& spec, Convention convention, SpecFiles& files, GraphBuilder& builder, bool random,
          Pass pass);

  // Whether the layer or the file has the tensor.
  bool has(const std::string& layer, const Options& options, const Role& role) const;

  // Finite floats, in the convention's shape. For a tensor that is missing it gives random values, so that
  // `finish` can say which of the file's tensors was probably meant.
  ValueId take(const std::string& layer, const Options& options, const WeightRequest& request);

  // The constant that `make` gives, or in a draft perhaps a hollow one.
  ValueId add(const Shape& shape, const Location& where, const std::function<Tensor()>& make);

  // Adds to the total, and throws an Error past the limit. `take` and `add` do this themselves.
  void count(int64_t bytes, const std::string& what, const Location& where);

  // Whether this is a draft that holds enough, and has only the shapes of the weights from here on.
  bool is_hollow() const;

  // Throws an Error if a tensor was missing, or if one in the file is left over.
  void finish() const;

 private:
  struct Missing {
    Location where;
    std::string name;
    std::string keras_name;
  };

  void open_file(const Field& name);
  std::string canonical(const std::string& name) const;
  const std::string* stored_name(const std::string& layer, const Role& role) const;
  ValueId take_given(const Field& given, const WeightRequest& request);
  ValueId take_stored(const StoredTensor& tensor, const WeightRequest& request, const std::string& what,
                      const Location& where);
  void check_shape(const Shape& found, const WeightRequest& request, const std::string& what,
                   const Location& where) const;
  Words unused() const;
  [[noreturn]] void fail_missing(const Words& unused) const;

  Convention convention_;
  SpecFiles& files_;
  GraphBuilder& builder_;
  bool random_;
  Pass pass_;
  std::optional<Field> file_name_;
  std::optional<Safetensors> file_;
  std::map<std::string, std::string> stored_names_;  // by canonical name
  Words ignored_;
  std::set<std::string> used_;
  std::optional<Missing> first_missing_;
  int64_t bytes_ = 0;
};

}  // namespace convc::spec
