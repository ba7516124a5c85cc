#include "frontend/onnx/document.h"

#include <algorithm>

#include <fmt/core.h>
#include <google/protobuf/unknown_field_set.h>

#include "frontend/onnx/element_type.h"
#include "frontend/onnx/tensor_decoder.h"
#include "frontend/onnx/wire.h"
#include "support/limits.h"

namespace convc::importer {
namespace {

template <class Message>
using List = google::protobuf::RepeatedPtrField<Message>;

// Fields that ONNX gained after 1.12, the oldest version that convc builds with.
constexpr int node_overload_field = 8;
constexpr int function_defaults_field = 11;
constexpr int function_overload_field = 13;

// Each value of a string or message field. Going through the wire format works whether or not the installed
// messages know the field.
std::vector<std::string> field_values(const google::protobuf::Message& message, int number) {
  google::protobuf::UnknownFieldSet fields;
  fields.ParseFromString(message.SerializeAsString());
  std::vector<std::string> values;
  for (int i = 0; i < fields.field_count(); ++i) {
    const google::protobuf::UnknownField& field = fields.field(i);
    if (field.number() == number && field.type() == google::protobuf::UnknownField::TYPE_LENGTH_DELIMITED) {
      values.emplace_back(field.length_delimited());
    }
  }
  return values;
}

bool is_default_domain(std::string_view domain) {
  return domain.empty() || domain == "ai.onnx";
}

template <class Message>
std::string operator_name(const Message& message, const std::string& name, int overload_field) {
  if (is_default_domain(message.domain())) return name;
  std::string qualified = message.domain() + "." + name;
  for (const std::string& overload : field_values(message, overload_field)) {
    if (!overload.empty()) qualified += ":" + overload;
  }
  return qualified;
}

DeclaredAxis declared_axis(const onnx::TensorShapeProto::Dimension& dimension) {
  // Some exporters write an open axis as -1.
  if (dimension.has_dim_value() && dimension.dim_value() >= 0) return {.size = dimension.dim_value()};
  return {.symbol = dimension.dim_param()};
}

// Whether the attribute has a value in some field other than the one that its type names.
bool contradicts_its_type(const onnx::AttributeProto& proto) {
  using Proto = onnx::AttributeProto;
  const auto is_stray = [&](bool has_value, int type) { return has_value && proto.type() != type; };
  return is_stray(proto.i() != 0, Proto::INT) || is_stray(proto.f() != 0, Proto::FLOAT) ||
         is_stray(!proto.s().empty(), Proto::STRING) || is_stray(proto.ints_size() > 0, Proto::INTS) ||
         is_stray(proto.floats_size() > 0, Proto::FLOATS);
}

// Adds up the sizes that tensors declare, before any is read: external data may be far larger than the model,
// and many tensors may name the same bytes.
class WeightCounter {
 public:
  explicit WeightCounter(Location where) : where_(std::move(where)) {}

  void count(const onnx::GraphProto& graph) {
    for (const onnx::TensorProto& tensor : graph.initializer()) count(tensor);
    count(graph.node());
  }

  void count(const List<onnx::NodeProto>& nodes) {
    for (const onnx::NodeProto& node : nodes) {
      for (const onnx::AttributeProto& attribute : node.attribute()) count(attribute);
    }
  }

  void count(const onnx::AttributeProto& attribute) {
    if (attribute.has_t()) count(attribute.t());
    if (attribute.has_g()) count(attribute.g());
  }

 private:
  void count(const onnx::TensorProto& tensor) {
    const Shape shape(tensor.dims().begin(), tensor.dims().end());
    const int64_t elements = element_count(shape);
    if (elements < 0 || elements > limits::tensor_elements) return;  // the decoder refuses it
    bytes_ += elements * int64_t{sizeof(float)};
    if (bytes_ <= limits::packed_weight_bytes) return;
    throw Error(where_, fmt::format("with tensor '{}' ({}), the weights are past the limit of {} bytes",
                                    tensor.name(), format_shape(shape), limits::packed_weight_bytes));
  }

  Location where_;
  int64_t bytes_ = 0;
};

class Reader {
 public:
  explicit Reader(const std::filesystem::path& file)
      : where_{.file = file.string()}, counter_(where_), tensors_(file) {}

  Document read(onnx::ModelProto& model) {
    if (!model.has_graph()) throw Error(where_, "the file has no graph, so it is not an ONNX model");
    const std::optional<int64_t> model_opset = default_opset(model.opset_import());
    if (!model_opset) {
      throw Error(where_, "the model names no version of ONNX's operators, so it may be truncated");
    }

    counter_.count(model.graph());
    for (const onnx::FunctionProto& function : model.functions()) counter_.count(function.node());

    Document document;
    opset_ = *model_opset;
    document.body = read_body(*model.mutable_graph());
    for (const onnx::ValueInfoProto& input : model.graph().input()) {
      if (!document.body.initializers.contains(input.name())) document.inputs.push_back(read_input(input));
    }
    for (const onnx::ValueInfoProto& output : model.graph().output()) {
      const ElementType* type = find_element_type(output.type().tensor_type().elem_type());
      if (type != nullptr) document.output_types[output.name()] = type->get_port_type();
    }
    for (onnx::FunctionProto& function : *model.mutable_functions()) {
      opset_ = default_opset(function.opset_import()).value_or(*model_opset);
      const std::string name = operator_name(function, function.name(), function_overload_field);
      if (!document.functions.emplace(name, read_function(function)).second) {
        throw Error(where_, fmt::format("function '{}' is defined twice", name));
      }
    }
    document.files = tensors_.files();
    return document;
  }

 private:
  // Of several versions, ONNX says that the highest holds.
  std::optional<int64_t> default_opset(const List<onnx::OperatorSetIdProto>& opsets) const {
    std::optional<int64_t> version;
    for (const onnx::OperatorSetIdProto& opset : opsets) {
      if (is_default_domain(opset.domain())) version = std::max(version.value_or(0), opset.version());
    }
    if (version && (*version < oldest_opset || *version > newest_opset)) {
      throw Error(where_,
                  fmt::format("the model uses opset {}, but convc reads opsets {} to {}", *version,
                              oldest_opset, newest_opset),
                  "export it with another opset, or convert it with onnx.version_converter");
    }
    return version;
  }

  DeclaredInput read_input(const onnx::ValueInfoProto& proto) const {
    const std::string subject = fmt::format("input '{}'", proto.name());
    if (!proto.type().has_tensor_type()) throw Error(where_, subject + " is not a tensor");
    const onnx::TypeProto::Tensor& tensor = proto.type().tensor_type();
    const ElementType& type = element_type(tensor.elem_type(), subject, where_);
    DeclaredInput input{.name = proto.name(), .type = type.get_port_type(), .source_type = &type};
    if (tensor.has_shape()) {
      input.axes.emplace();
      for (const auto& dimension : tensor.shape().dim()) input.axes->push_back(declared_axis(dimension));
    }
    return input;
  }

  SourceTensor read_tensor(onnx::TensorProto& proto, const Location& where) {
    auto tensor = std::make_shared<const Tensor>(tensors_.decode(proto, where, /*is_port=*/false));
    std::string().swap(*proto.mutable_raw_data());  // so that the weights are never all held twice
    return {tensor, find_element_type(proto.data_type())};
  }

  Body read_body(onnx::GraphProto& graph) {
    if (graph.sparse_initializer_size() > 0) {
      throw Error(where_, fmt::format("tensor '{}' is sparse, which is not supported",
                                      graph.sparse_initializer(0).values().name()));
    }
    Body body{.nodes = read_nodes(*graph.mutable_node())};
    for (onnx::TensorProto& tensor : *graph.mutable_initializer()) {
      if (!body.initializers.emplace(tensor.name(), read_tensor(tensor, where_)).second) {
        throw Error(where_, fmt::format("tensor '{}' is defined twice", tensor.name()));
      }
    }
    for (const onnx::ValueInfoProto& output : graph.output()) body.outputs.push_back(output.name());
    return body;
  }

  LocalFunction read_function(onnx::FunctionProto& proto) {
    LocalFunction function{.inputs = {proto.input().begin(), proto.input().end()},
                           .attributes = {proto.attribute().begin(), proto.attribute().end()}};
    for (const std::string& bytes : field_values(proto, function_defaults_field)) {
      onnx::AttributeProto attribute;
      if (!attribute.ParseFromString(bytes)) {
        throw Error(where_, fmt::format("an attribute of function '{}' is damaged", proto.name()));
      }
      counter_.count(attribute);
      function.attributes.insert(attribute.name());
      function.defaults[attribute.name()] = read_attribute(attribute, where_);
    }
    function.body.nodes = read_nodes(*proto.mutable_node());
    function.body.outputs = {proto.output().begin(), proto.output().end()};
    return function;
  }

  std::vector<SourceNode> read_nodes(List<onnx::NodeProto>& protos) {
    std::vector<SourceNode> nodes;
    for (onnx::NodeProto& proto : protos) {
      SourceNode& node = nodes.emplace_back();
      node.name = proto.name().empty() && proto.output_size() > 0 ? proto.output(0) : proto.name();
      node.op = operator_name(proto, proto.op_type(), node_overload_field);
      if (node.name.empty()) node.name = node.op;
      node.opset = opset_;
      node.inputs = {proto.input().begin(), proto.input().end()};
      node.outputs = {proto.output().begin(), proto.output().end()};
      const Location where{.file = where_.file, .node = node.name};
      for (onnx::AttributeProto& attribute : *proto.mutable_attribute()) {
        if (!node.attributes.emplace(attribute.name(), read_attribute(attribute, where)).second) {
          throw Error(where, fmt::format("attribute '{}' is given twice", attribute.name()));
        }
      }
    }
    return nodes;
  }

  Attribute read_attribute(onnx::AttributeProto& proto, const Location& where) {
    using Proto = onnx::AttributeProto;
    if (!proto.ref_attr_name().empty()) return AttributeReference{proto.ref_attr_name()};
    if (contradicts_its_type(proto)) {
      throw Error(where,
                  fmt::format("attribute '{}' holds another kind of value than it declares", proto.name()));
    }
    switch (proto.type()) {
      case Proto::INT: return proto.i();
      case Proto::FLOAT: return double{proto.f()};
      case Proto::STRING: return proto.s();
      case Proto::INTS: return std::vector<int64_t>(proto.ints().begin(), proto.ints().end());
      case Proto::FLOATS: return std::vector<double>(proto.floats().begin(), proto.floats().end());
      case Proto::TENSOR: return read_tensor(*proto.mutable_t(), where);
      case Proto::GRAPH: return std::make_shared<const Body>(read_body(*proto.mutable_g()));
      default: return std::monostate();
    }
  }

  Location where_;
  WeightCounter counter_;
  TensorDecoder tensors_;
  int64_t opset_ = 0;  // of the model or the function that is being read
};

}  // namespace

Document read_document(const std::filesystem::path& file) {
  onnx::ModelProto model;
  parse_file(file, model, "an ONNX model");
  return Reader(file).read(model);
}

}  // namespace convc::importer
