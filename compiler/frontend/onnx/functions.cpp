#include "frontend/onnx/functions.h"

#include <span>

#include <fmt/core.h>

#include "support/error.h"
#include "support/limits.h"

namespace convc::importer {
namespace {

// One call of a function. The default is the model's own graph, whose names stay.
struct Frame {
  std::map<std::string, std::string> arguments;  // by the function's name for each
  const Attributes* given = nullptr;
  const Attributes* defaults = nullptr;
  std::string value_prefix;
  std::string node_prefix;
};

// What a copy of it takes. Tensors are shared.
size_t bytes_of(const Attribute& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return text->size();
  if (const auto* integers = std::get_if<std::vector<int64_t>>(&value))
    return std::span(*integers).size_bytes();
  if (const auto* reals = std::get_if<std::vector<double>>(&value)) return std::span(*reals).size_bytes();
  return 0;
}

// `depth` counts the calls and the branches around a node.
class Inliner {
 public:
  explicit Inliner(const Document& document) : document_(document) {}

  void expand(const std::vector<SourceNode>& nodes, const Frame& frame, int depth,
              std::vector<SourceNode>& result) {
    for (const SourceNode& written : nodes) {
      enter(written);
      if (++node_count_ > limits::nodes) {
        fail(fmt::format("the model has more than {} nodes, which is the limit", limits::nodes));
      }
      if (depth > limits::onnx_depth) {
        fail(fmt::format("functions and branches are nested past the limit of {} deep", limits::onnx_depth));
      }
      SourceNode node = instantiate(written, frame, depth);
      const auto function = document_.functions.find(node.op);
      if (function == document_.functions.end()) {
        result.push_back(std::move(node));
        continue;
      }
      if (!running_.insert(&function->second).second)
        fail(fmt::format("function '{}' is recursive", node.op));
      check_call(node, function->second);
      expand_call(node, function->second, depth, result);
      running_.erase(&function->second);
    }
  }

 private:
  // Errors name the node as it is written in the file.
  void enter(const SourceNode& written) { current_ = &written; }

  [[noreturn]] void fail(const std::string& message) const {
    throw Error({.file = document_.files[0].string(), .node = current_->name}, message);
  }

  // A few nodes that call each other can multiply their names and attributes without end.
  void count_copy(size_t bytes) {
    bytes_ += static_cast<int64_t>(sizeof(std::string) + bytes);
    if (bytes_ <= limits::onnx_expanded_bytes) return;
    fail(fmt::format("with its functions written out, the model is past the limit of {} bytes",
                     limits::onnx_expanded_bytes));
  }

  std::string counted(std::string text) {
    count_copy(text.size());
    return text;
  }

  std::string rename(const std::string& name, const Frame& frame) {
    if (name.empty()) return counted(name);
    const auto argument = frame.arguments.find(name);
    return counted(argument != frame.arguments.end() ? argument->second : frame.value_prefix + name);
  }

  std::vector<std::string> rename(std::vector<std::string> names, const Frame& frame) {
    for (std::string& name : names) name = rename(name, frame);
    return names;
  }

  // Null if the caller leaves it out, and then it is left out here too.
  const Attribute* look_up(const AttributeReference& reference, const Frame& frame) const {
    if (frame.given == nullptr) {
      fail(fmt::format("an attribute refers to '{}', but the node is in no function", reference.name));
    }
    for (const Attributes* attributes : {frame.given, frame.defaults}) {
      const auto found = attributes->find(reference.name);
      if (found == attributes->end()) continue;
      if (std::holds_alternative<std::shared_ptr<const Body>>(found->second)) {
        fail(fmt::format("'{}' passes a graph to a function, which is not supported", reference.name));
      }
      return &found->second;
    }
    return nullptr;
  }

  SourceNode instantiate(const SourceNode& written, const Frame& frame, int depth) {
    SourceNode node{.name = counted(frame.node_prefix + written.name),
                    .op = counted(written.op),
                    .opset = written.opset,
                    .inputs = rename(written.inputs, frame),
                    .outputs = rename(written.outputs, frame)};
    for (const auto& [name, attribute] : written.attributes) {
      const auto* reference = std::get_if<AttributeReference>(&attribute);
      const Attribute* value = reference != nullptr ? look_up(*reference, frame) : &attribute;
      count_copy(name.size() + (value != nullptr ? bytes_of(*value) : 0));
      if (const auto* branch = std::get_if<std::shared_ptr<const Body>>(value)) {
        node.attributes[name] = instantiate(**branch, frame, depth + 1);
        enter(written);
      } else if (value != nullptr) {
        node.attributes[name] = *value;
      }
    }
    return node;
  }

  std::shared_ptr<const Body> instantiate(const Body& written, const Frame& frame, int depth) {
    Body body{.outputs = rename(written.outputs, frame)};
    for (const auto& [name, tensor] : written.initializers) {
      body.initializers.emplace(rename(name, frame), tensor);
    }
    expand(written.nodes, frame, depth, body.nodes);
    return std::make_shared<const Body>(std::move(body));
  }

  void check_call(const SourceNode& call, const LocalFunction& function) const {
    if (call.inputs.size() > function.inputs.size() || call.outputs.size() > function.body.outputs.size()) {
      fail(fmt::format("the call has {} inputs and {} outputs, but function '{}' has {} and {}",
                       call.inputs.size(), call.outputs.size(), call.op, function.inputs.size(),
                       function.body.outputs.size()));
    }
    for (const auto& [name, value] : call.attributes) {
      if (function.attributes.contains(name)) continue;
      fail(fmt::format("function '{}' has no attribute '{}'", call.op, name));
    }
  }

  void expand_call(const SourceNode& call, const LocalFunction& function, int depth,
                   std::vector<SourceNode>& result) {
    Frame frame{.given = &call.attributes,
                .defaults = &function.defaults,
                .value_prefix = fmt::format("{}#{}/", call.op, node_count_),
                .node_prefix = call.name + "/"};
    for (size_t i = 0; i < function.inputs.size(); ++i) {
      frame.arguments[counted(function.inputs[i])] = i < call.inputs.size() ? call.inputs[i] : "";
    }
    expand(function.body.nodes, frame, depth + 1, result);

    for (size_t i = 0; i < call.outputs.size(); ++i) {
      if (call.outputs[i].empty()) continue;
      count_copy(sizeof(SourceNode));
      result.push_back({.name = counted(call.name),
                        .op = "Identity",
                        .opset = call.opset,
                        .inputs = {rename(function.body.outputs[i], frame)},
                        .outputs = {call.outputs[i]}});
    }
  }

  const Document& document_;
  const SourceNode* current_ = nullptr;
  std::set<const LocalFunction*> running_;
  int64_t node_count_ = 0;
  int64_t bytes_ = 0;
};

}  // namespace

void inline_functions(Document& document) {
  std::vector<SourceNode> nodes;
  Inliner(document).expand(document.body.nodes, Frame(), 0, nodes);
  document.body.nodes = std::move(nodes);
}

}  // namespace convc::importer
