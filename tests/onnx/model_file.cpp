#include "tests/onnx/model_file.h"

#include <ostream>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <google/protobuf/text_format.h>
#include <onnx/onnx_pb.h>

#include "graph/compare.h"
#include "graph/reference/reference.h"
#include "support/overloaded.h"

namespace convc::test {
namespace {

onnx::TensorProto& add_initializer(onnx::ModelProto& model, const std::string& name, const Shape& shape,
                                   int type) {
  onnx::TensorProto& tensor = *model.mutable_graph()->add_initializer();
  tensor.set_name(name);
  tensor.set_data_type(type);
  tensor.mutable_dims()->Add(shape.begin(), shape.end());
  return tensor;
}

onnx::AttributeProto make_attribute(const AttributeList::value_type& entry) {
  using Proto = onnx::AttributeProto;
  Proto attribute;
  attribute.set_name(entry.first);
  const Overloaded store{[&](int value) {
                           attribute.set_i(value);
                           return Proto::INT;
                         },
                         [&](double value) {
                           attribute.set_f(static_cast<float>(value));
                           return Proto::FLOAT;
                         },
                         [&](const std::string& value) {
                           attribute.set_s(value);
                           return Proto::STRING;
                         },
                         [&](const Ints& values) {
                           attribute.mutable_ints()->Add(values.begin(), values.end());
                           return Proto::INTS;
                         },
                         [&](const Floats& values) {
                           attribute.mutable_floats()->Add(values.begin(), values.end());
                           return Proto::FLOATS;
                         }};
  attribute.set_type(std::visit(store, entry.second));
  return attribute;
}

}  // namespace

bool Array::operator==(const Array& other) const {
  return compare(Tensor::of_floats(shape, values), Tensor::of_floats(other.shape, other.values)).passed();
}

std::ostream& operator<<(std::ostream& stream, const Array& array) {
  return stream << fmt::format("{} [{}]", format_shape(array.shape), fmt::join(array.values, ", "));
}

Array to_array(const Tensor& tensor) {
  Array array{tensor.shape()};
  for (int64_t i = 0; i < tensor.size(); ++i) array.values.push_back(static_cast<float>(tensor.at(i)));
  return array;
}

ModelFile::ModelFile(int opset) : proto_(std::make_unique<onnx::ModelProto>()) {
  proto_->set_ir_version(10);
  proto_->add_opset_import()->set_version(opset);
  proto_->mutable_graph()->add_output()->set_name("y");
}

ModelFile::~ModelFile() = default;

ModelFile& ModelFile::input(const std::string& name, const Shape& shape, Floats values, int type) {
  onnx::ValueInfoProto& input = *proto_->mutable_graph()->add_input();
  input.set_name(name);
  onnx::TypeProto::Tensor& tensor = *input.mutable_type()->mutable_tensor_type();
  tensor.set_elem_type(type);
  onnx::TensorShapeProto& axes = *tensor.mutable_shape();
  for (int axis = 0; axis < rank(shape); ++axis) {
    if (shape[axis] < 0) {
      axes.add_dim()->set_dim_param(fmt::format("axis{}", axis));
    } else {
      axes.add_dim()->set_dim_value(shape[axis]);
    }
  }
  input_values_.push_back(std::move(values));
  return *this;
}

ModelFile& ModelFile::floats(const std::string& name, const Shape& shape, const Floats& values) {
  add_initializer(*proto_, name, shape, onnx_type::float32)
      .mutable_float_data()
      ->Add(values.begin(), values.end());
  return *this;
}

ModelFile& ModelFile::integers(const std::string& name, const Shape& shape, const Ints& values) {
  add_initializer(*proto_, name, shape, onnx_type::int64)
      .mutable_int64_data()
      ->Add(values.begin(), values.end());
  return *this;
}

ModelFile& ModelFile::node(const std::string& op, const Names& inputs, const Names& outputs,
                           const AttributeList& attributes) {
  onnx::NodeProto& node = *proto_->mutable_graph()->add_node();
  const size_t dot = op.rfind('.');
  node.set_domain(dot == std::string::npos ? "" : op.substr(0, dot));
  node.set_op_type(dot == std::string::npos ? op : op.substr(dot + 1));
  for (const std::string& name : inputs) node.add_input(name);
  for (const std::string& name : outputs) node.add_output(name);
  for (const auto& entry : attributes) *node.add_attribute() = make_attribute(entry);
  return *this;
}

ModelFile& ModelFile::merge(const std::string& text) {
  ensure(google::protobuf::TextFormat::MergeFromString(text, proto_.get()), "the test's text parses");
  return *this;
}

ModelFile& ModelFile::function_default(const std::string& name, float value) {
  constexpr int attribute_proto_field = 11;
  onnx::FunctionProto& function = *proto_->mutable_functions()->rbegin();
  function.mutable_unknown_fields()->AddLengthDelimited(attribute_proto_field,
                                                        make_attribute({name, value}).SerializeAsString());
  return *this;
}

std::string ModelFile::bytes() const {
  return proto_->SerializeAsString();
}

std::filesystem::path ModelFile::save() const {
  return folder_.write("model/net.onnx", bytes());
}

Model ModelFile::load(const LoadOptions& options) const {
  Model model = load_onnx(save(), options);
  verify(model.graph, "the import");
  return model;
}

Array ModelFile::run() const {
  const Graph graph = load().graph;
  std::vector<Tensor> inputs;
  for (size_t i = 0; i < graph.inputs.size(); ++i) {
    Tensor& tensor = inputs.emplace_back(graph.inputs[i].port.type, graph.inputs[i].port.shape);
    for (int64_t k = 0; k < tensor.size(); ++k) tensor.set(k, input_values_[i].at(k));
  }
  return to_array(reference::run(graph, inputs)[0]);
}

std::string ModelFile::error(const LoadOptions& options) const {
  return load_error(save(), options);
}

std::string load_error(const std::filesystem::path& file, const LoadOptions& options) {
  try {
    load_onnx(file, options);
  } catch (const Error& error) {
    ensure(error.where().file == file.string(), "an error names the model's file");
    return fmt::format("[{}] {}; {}", error.where().node, error.what(), error.help());
  }
  return "no error";
}

}  // namespace convc::test
