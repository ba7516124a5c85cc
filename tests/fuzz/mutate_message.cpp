// Changes one field somewhere in a protobuf message. A changed byte would most often break the lengths of the
// messages around it.
#include <cstring>
#include <limits>
#include <vector>

#include <onnx/onnx_pb.h>

#include "frontend/onnx/import.h"
#include "tests/fuzz/mutate.h"

namespace convc::fuzz {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

int64_t any_integer(std::mt19937& random) {
  constexpr int64_t one = 1;
  constexpr int64_t large[] = {1000,      46341,           65536,
                               one << 24, (one << 31) - 1, one << 31,
                               one << 32, one << 62,       std::numeric_limits<int64_t>::max()};
  switch (random() % 8) {
    case 0: return one_of(large, random);
    case 1: return -one_of(large, random) - static_cast<int64_t>(random() % 2);
    case 2: return static_cast<int64_t>(random() % 26);  // an opset, or a type
    default: return static_cast<int64_t>(random() % 8) - 2;
  }
}

float any_float(std::mt19937& random) {
  using Limits = std::numeric_limits<float>;
  const float special[] = {
      0.5F, 0.001F, Limits::denorm_min(), Limits::max(), -Limits::infinity(), Limits::quiet_NaN()};
  return random() % 2 == 0 ? one_of(special, random) : static_cast<float>(any_integer(random));
}

// Raw data keeps its length, and gets a number in place of one of its elements.
template <class Number>
std::string with_element(std::string raw, Number number, std::mt19937& random) {
  if (const size_t count = raw.size() / sizeof number; count > 0) {
    std::memcpy(&raw[random() % count * sizeof number], &number, sizeof number);
  }
  return raw;
}

class Mutator {
 public:
  Mutator(Message& root, std::mt19937& random) : random_(random) { collect(root); }

  void mutate() {
    if (places_.empty()) return;
    const auto [message, field] = one_of(places_, random_);
    if (field->is_repeated()) {
      mutate_list(*message, field);
    } else if (random_() % 16 == 0) {
      message->GetReflection()->ClearField(message, field);
    } else {
      mutate_single(*message, field);
    }
  }

 private:
  struct Place {
    Message* message;
    const FieldDescriptor* field;
  };

  void collect(Message& message) {
    const auto* access = message.GetReflection();
    std::vector<const FieldDescriptor*> fields;
    access->ListFields(message, &fields);
    messages_.push_back(&message);
    for (const FieldDescriptor* field : fields) {
      const bool nests = field->cpp_type() == FieldDescriptor::CPPTYPE_MESSAGE;
      if (nests && !field->is_repeated()) {
        collect(*access->MutableMessage(&message, field));
        continue;
      }
      places_.push_back({&message, field});
      for (int i = 0; field->is_repeated() && i < access->FieldSize(message, field); ++i) {
        if (nests) collect(*access->MutableRepeatedMessage(&message, field, i));
        if (field->type() == FieldDescriptor::TYPE_STRING)
          names_.push_back(access->GetRepeatedString(message, field, i));
      }
    }
  }

  void mutate_single(Message& message, const FieldDescriptor* field) {
    const auto* access = message.GetReflection();
    switch (field->cpp_type()) {
      case FieldDescriptor::CPPTYPE_INT32:
        access->SetInt32(&message, field, static_cast<int32_t>(any_integer(random_)));
        break;
      case FieldDescriptor::CPPTYPE_INT64: access->SetInt64(&message, field, any_integer(random_)); break;
      case FieldDescriptor::CPPTYPE_FLOAT: access->SetFloat(&message, field, any_float(random_)); break;
      case FieldDescriptor::CPPTYPE_STRING:
        access->SetString(&message, field, other_string(field, access->GetString(message, field)));
        break;
      default: break;
    }
  }

  std::string other_string(const FieldDescriptor* field, const std::string& old) {
    static const std::vector<std::string> operators = onnx_operators();
    if (field->name() == "op_type") return one_of(operators, random_);
    if (field->name() != "raw_data") return one_of(names_, random_);
    return random_() % 2 == 0 ? with_element(old, any_integer(random_), random_)
                              : with_element(old, any_float(random_), random_);
  }

  // Removes an item, adds one, or does both, at any position.
  void mutate_list(Message& message, const FieldDescriptor* field) {
    const auto* access = message.GetReflection();
    const auto position = static_cast<int>(random_() % access->FieldSize(message, field));
    const auto action = random_() % 4;
    if (action != 0) add_item(message, field);
    access->SwapElements(&message, field, position, access->FieldSize(message, field) - 1);
    if (action != 1) access->RemoveLast(&message, field);
  }

  void add_item(Message& message, const FieldDescriptor* field) {
    const auto* access = message.GetReflection();
    switch (field->cpp_type()) {
      case FieldDescriptor::CPPTYPE_INT64: access->AddInt64(&message, field, any_integer(random_)); break;
      case FieldDescriptor::CPPTYPE_FLOAT: access->AddFloat(&message, field, any_float(random_)); break;
      case FieldDescriptor::CPPTYPE_STRING:
        access->AddString(&message, field, one_of(names_, random_));
        break;
      case FieldDescriptor::CPPTYPE_MESSAGE: {
        std::erase_if(messages_,
                      [&](const Message* other) { return other->GetDescriptor() != field->message_type(); });
        const std::string copy = one_of(messages_, random_)->SerializeAsString();
        access->AddMessage(&message, field)->ParseFromString(copy);
        break;
      }
      default: break;
    }
  }

  std::mt19937& random_;
  std::vector<Place> places_;
  std::vector<const Message*> messages_;
  std::vector<std::string> names_{""};  // of the tensors that nodes read and write
};

std::string mutated(Message& message, std::string bytes, std::mt19937& random) {
  if (!message.ParseFromString(bytes)) return bytes;
  Mutator(message, random).mutate();
  return message.SerializeAsString();
}

}  // namespace

std::string mutate_model_proto(std::string bytes, std::mt19937& random) {
  onnx::ModelProto model;
  return mutated(model, std::move(bytes), random);
}

std::string mutate_tensor_proto(std::string bytes, std::mt19937& random) {
  onnx::TensorProto tensor;
  return mutated(tensor, std::move(bytes), random);
}

}  // namespace convc::fuzz
