// What an ONNX file says, as plain data, so that the rest of the front end never sees protobuf.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "frontend/onnx/element_type.h"
#include "graph/tensor.h"

namespace convc::importer {

constexpr int64_t oldest_opset = 6;
constexpr int64_t newest_opset = 29;

struct Body;

// Inside a function, stands for the caller's attribute of this name.
struct AttributeReference {
  std::string name;
};

// std::monostate is any kind of value that no operator of ours takes.
using Attribute =
    std::variant<std::monostate, int64_t, double, std::string, std::vector<int64_t>, std::vector<double>,
                 SourceTensor, std::shared_ptr<const Body>, AttributeReference>;
using Attributes = std::map<std::string, Attribute, std::less<>>;

struct SourceNode {
  std::string name;                 // its own, or else its first output's, or its operator's
  std::string op;                   // "Conv", or "com.microsoft.FusedConv" outside the default domain
  int64_t opset = 0;                // of the default domain
  std::vector<std::string> inputs;  // an empty name is an input that is left out
  std::vector<std::string> outputs;
  Attributes attributes;
};

// A graph without its inputs: the model's, a function's, or a branch of an If.
struct Body {
  std::map<std::string, SourceTensor> initializers;
  std::vector<SourceNode> nodes;
  std::vector<std::string> outputs;
};

struct LocalFunction {
  std::vector<std::string> inputs;
  std::set<std::string> attributes;  // that a call may give
  Attributes defaults;
  Body body;
};

struct DeclaredAxis {
  std::optional<int64_t> size;  // none if the axis is open
  std::string symbol;           // an open axis may have a name
};

struct DeclaredInput {
  std::string name;
  DType type = DType::Float32;                    // of the port
  std::optional<std::vector<DeclaredAxis>> axes;  // none if even the rank is open
  const ElementType* source_type = nullptr;
};

struct Document {
  std::vector<DeclaredInput> inputs;  // without those that have an initializer
  Body body;
  std::map<std::string, DType> output_types;       // the port types of those that declare one
  std::map<std::string, LocalFunction> functions;  // by the `op` of the nodes that call them
  std::vector<std::filesystem::path> files;        // the model, then its external data
};

Document read_document(const std::filesystem::path& file);

}  // namespace convc::importer
