// The steps of an import, and the walk that hands each node to its row of the operator table.
#include "frontend/onnx/import.h"

#include <utility>

#include <fmt/core.h>

#include "frontend/onnx/dataflow.h"
#include "frontend/onnx/functions.h"
#include "frontend/onnx/input_shapes.h"
#include "frontend/onnx/operator.h"
#include "frontend/onnx/support_check.h"
#include "support/overloaded.h"

namespace convc {
namespace {

using namespace importer;

TypedValues translate_node(const Call& call) {
  const auto infer_types = [&](const Values& values) {
    TypedValues results;
    for (const ValueId value : values) results.push_back(call.infer_source_type(value));
    return results;
  };
  return std::visit(
      Overloaded{[&](Operator::FirstOutput translate) { return infer_types({translate(call)}); },
                 [&](Operator::AllOutputs translate) { return infer_types(translate(call)); },
                 [&](Operator::TypedOutput translate) { return TypedValues{translate(call)}; },
                 [&](Operator::TypedOutputs translate) { return translate(call); }},
      find_operator(call.node().op)->translate);
}

// The names of one body, inside those of the bodies around it.
class Scope {
 public:
  Scope(GraphBuilder& builder, ConstantUses& uses, std::string file, const Scope* outer = nullptr)
      : builder_(builder), uses_(uses), file_(std::move(file)), outer_(outer) {}

  void define(const std::string& name, TypedValue value) {
    if (!values_.emplace(name, value).second) {
      throw Error(builder_.where(), fmt::format("tensor '{}' is defined twice", name));
    }
  }

  // Gives the body's outputs.
  TypedValues import(const Body& body) {
    enter_layer("", "");
    for (const auto& [name, source] : body.initializers)
      define(name, {builder_.constant(source.tensor), source.type});
    for (const SourceNode* node : evaluation_order(body, file_)) import(*node);

    enter_layer("", "");
    TypedValues outputs;
    for (const std::string& name : body.outputs) outputs.push_back(look_up(name));
    return outputs;
  }

  void enter_layer(const std::string& name, const std::string& kind) {
    builder_.set_layer(std::make_shared<const Layer>(Layer{name, kind, {.file = file_, .node = name}}));
  }

 private:
  TypedValue look_up(const std::string& name) const {
    if (const auto found = values_.find(name); found != values_.end()) return found->second;
    if (outer_ != nullptr) return outer_->look_up(name);
    throw Error(builder_.where(),
                fmt::format("tensor '{}' is used, but no input, initializer or node gives it", name));
  }

  void import(const SourceNode& node) {
    enter_layer(node.name, node.op);
    std::vector<std::optional<TypedValue>> inputs(node.inputs.size());
    for (size_t i = 0; i < inputs.size(); ++i) {
      if (!node.inputs[i].empty()) inputs[i] = look_up(node.inputs[i]);
    }
    const Call call(builder_, uses_, node, std::move(inputs), [&](const Body& branch) {
      check_support(branch, file_);
      TypedValues outputs = Scope(builder_, uses_, file_, this).import(branch);
      enter_layer(node.name, node.op);
      return outputs;
    });
    const TypedValues results = translate_node(call);
    for (size_t i = 0; i < results.size() && i < node.outputs.size(); ++i) {
      if (!node.outputs[i].empty()) define(node.outputs[i], results[i]);
    }
  }

  GraphBuilder& builder_;
  ConstantUses& uses_;
  std::string file_;
  const Scope* outer_;
  std::map<std::string, TypedValue> values_;
};

Document read_supported(const std::filesystem::path& file) {
  Document document = read_document(file);
  if (document.body.outputs.empty()) throw Error({.file = file.string()}, "the model has no outputs");
  inline_functions(document);
  check_support(document.body, file.string());
  return document;
}

// A declared shape may be stale, as after a change of the input's size, but a type cannot be.
void check_output_type(const Document& document, const std::string& name, DType computed) {
  const auto declared = document.output_types.find(name);
  if (declared == document.output_types.end() || declared->second == computed) return;
  throw Error({.file = document.files[0].string()},
              fmt::format("output '{}' is declared as {}, but the model computes it as {}", name,
                          traits(declared->second).name, traits(computed).name));
}

EmbeddedModel import_document(GraphBuilder& builder, const Document& document,
                              std::span<const ValueId> inputs) {
  const std::string file = document.files[0].string();
  ConstantUses uses(builder);
  Scope scope(builder, uses, file);
  for (size_t i = 0; i < inputs.size(); ++i) {
    const DeclaredInput& input = document.inputs[i];
    scope.enter_layer(input.name, "Cast");
    scope.define(input.name, {builder.cast(inputs[i], input.source_type->held_as), input.source_type});
  }
  const TypedValues results = scope.import(document.body);

  EmbeddedModel model{.files = document.files};
  Values outputs;
  for (size_t i = 0; i < results.size(); ++i) {
    const std::string& name = document.body.outputs[i];
    scope.enter_layer(name, "Cast");
    outputs.push_back(builder.cast(results[i].value, results[i].type->get_port_type()));
    check_output_type(document, name, builder.type(outputs[i]));
    model.outputs.push_back({name, outputs[i]});
  }
  scope.enter_layer("", "");
  uses.finish(outputs);
  return model;
}

void check_embedding(const GraphBuilder& builder, const Document& document, std::span<const ValueId> inputs) {
  const std::string file = document.files[0].filename().string();
  if (inputs.size() != document.inputs.size()) {
    throw Error(builder.where(), fmt::format("{} has {} inputs, but is given {}", file,
                                             document.inputs.size(), inputs.size()));
  }
  for (size_t i = 0; i < inputs.size(); ++i) {
    const DeclaredInput& declared = document.inputs[i];
    if (fits(declared, builder.shape(inputs[i])) && declared.type == builder.type(inputs[i])) continue;
    throw Error(builder.where(),
                fmt::format("input '{}' of {} is {} {}, but is given {} {}", declared.name, file,
                            format_declared_shape(declared), traits(declared.type).name,
                            format_shape(builder.shape(inputs[i])), traits(builder.type(inputs[i])).name));
  }
}

}  // namespace

Model load_onnx(const std::filesystem::path& file, const LoadOptions& options) {
  const Document document = read_supported(file);
  const Location where{.file = file.string()};
  const std::vector<Shape> shapes = resolve_input_shapes(document.inputs, options.shapes, where);

  Model model{.graph = {.name = file.stem().string()}};
  GraphBuilder builder(model.graph);
  builder.set_layer(std::make_shared<const Layer>(Layer{.where = where}));
  Values inputs;
  for (size_t i = 0; i < shapes.size(); ++i) {
    inputs.push_back(builder.input({document.inputs[i].name, document.inputs[i].type, shapes[i]}));
    const ElementType& type = *document.inputs[i].source_type;
    if (!is_float(type.held_as) && type.stored.bytes < traits(type.held_as).bytes) {
      model.input_ranges[document.inputs[i].name] = {
          std::string(type.name), static_cast<int64_t>(type.lowest()), static_cast<int64_t>(type.highest())};
    }
  }
  EmbeddedModel imported = import_document(builder, document, inputs);
  for (const auto& [name, value] : imported.outputs) builder.output(name, value);
  model.files = std::move(imported.files);
  return model;
}

EmbeddedModel embed_onnx(GraphBuilder& builder, const std::filesystem::path& file,
                         std::span<const ValueId> inputs) {
  const Document document = read_supported(file);
  check_embedding(builder, document, inputs);
  return import_document(builder, document, inputs);
}

}  // namespace convc
