// The bytes of model and tensor files: element types, external data, and damage.
#include <fmt/core.h>

#include "frontend/onnx/tensor_proto.h"
#include "tests/onnx/model_file.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;

// Makes the output a tensor with these fields.
ModelFile& with_tensor(ModelFile& model, const std::string& fields) {
  return model.merge(R"(graph { initializer { name: "y" )" + fields + "} }");
}

TEST_CASE("every element type is read, listed or raw", "[onnx]") {
  const std::vector<std::pair<std::string, Floats>> rows = {
      {"data_type: 10 int32_data: [0x3c00, 0xc100]", {1, -2.5}},
      {R"(data_type: 10 raw_data: "\xff\x7b\x01\x00")", {65504, 5.9604645e-8}},
      {R"(data_type: 16 raw_data: "\x80\x3f\x20\xc0")", {1, -2.5}},
      {"data_type: 11 double_data: [0.1, -3]", {0.1, -3}},
      {"data_type: 2 int32_data: [0, 255]", {0, 255}},
      {R"(data_type: 3 raw_data: "\x80\x7f")", {-128, 127}},
      {"data_type: 4 int32_data: [0, 65535]", {0, 65535}},
      {"data_type: 5 int32_data: [-32768, 7]", {-32768, 7}},
      {"data_type: 6 int32_data: [-5, 7]", {-5, 7}},
      {"data_type: 12 uint64_data: [5, 7]", {5, 7}},
      {R"(data_type: 9 raw_data: "\x00\x02")", {0, 1}},
  };
  for (const auto& [fields, values] : rows) {
    INFO(fields);
    ModelFile model;
    CHECK(with_tensor(model, "dims: 2 " + fields).run().values == values);
  }
}

TEST_CASE("a malformed tensor is refused", "[onnx]") {
  const std::vector<std::pair<std::string, std::string>> rows = {
      {"data_type: 1 dims: 3 float_data: [1, 2]", "is 3 float32 and so needs 12 bytes, but it has 8"},
      {R"(data_type: 1 dims: 1 raw_data: "12345")", "is 1 float32 and so needs 4 bytes, but it has 5"},
      {"data_type: 1 dims: 300000000", "is 300000000 float32 and so needs 1200000000 bytes, but it has 0"},
      {R"(data_type: 1 dims: 1 float_data: 1 raw_data: "1234")",
       "has its elements both as a list and as raw"},
      {"data_type: 13 dims: 1 uint64_data: 9223372036854775808",
       "holds 9223372036854775808, which is too large for int64"},
      {"data_type: 1 dims: [4294967296, 4294967296]", "of 4294967296x4294967296 is past the limit"},
      {"data_type: 1 dims: -1", "has a negative size"},
      {"data_type: 17 dims: 1", "has ONNX element type 17"},
  };
  for (const auto& [fields, error] : rows) {
    ModelFile model;
    CHECK_THAT(with_tensor(model, fields).error(), contains("tensor 'y' " + error));
  }
}

TEST_CASE("external data", "[onnx]") {
  ModelFile model;
  const std::string one_and_two = "\0\0\x80\x3f\0\0\0\x40"s;
  const fs::path inside = model.folder().write("model/data/w.bin", one_and_two);
  const fs::path outside = model.folder().write("w.bin", one_and_two);
  const auto stored = [&](const std::string& location, const std::string& offset = "0") -> ModelFile& {
    return with_tensor(model, fmt::format(R"(data_type: 1 dims: 1 data_location: EXTERNAL
                                             external_data {{ key: "location" value: "{}" }}
                                             external_data {{ key: "offset" value: "{}" }})",
                                          location, offset));
  };

  SECTION("loads from its offset, and counts as a file that was read") {
    CHECK(stored("data/w.bin", "4").run().values == Floats{2});
    CHECK(model.load().files == std::vector{model.save(), inside});
  }
  SECTION("loads where a cache links the model and its data into one store") {
    stored("weights");
    const fs::path store = model.folder().write("store/1", model.bytes()).parent_path();
    fs::create_symlink(store / "1", model.folder().path() / "model/linked.onnx");
    fs::create_symlink(model.folder().write("store/2", one_and_two), model.folder().path() / "model/weights");
    CHECK(load_error(model.folder().path() / "model/linked.onnx") == "no error");
  }
  SECTION("is refused outside the model's folder") {
    fs::create_symlink(outside, model.folder().path() / "model/link.bin");
    fs::create_directory_symlink(model.folder().path(), model.folder().path() / "model/up");
    const std::string location = GENERATE_COPY("../w.bin"s, "data/../../w.bin"s, "link.bin"s, "up/w.bin"s,
                                               "../lost.bin"s, outside.string(), inside.string());
    CHECK_THAT(stored(location).error(), contains("outside the model's folder"));
  }
  SECTION("must exist") {
    fs::create_symlink(outside, model.folder().path() / "model/link.bin");
    fs::create_symlink("loop", model.folder().path() / "model/loop");
    const std::string location = GENERATE("lost.bin"s, ""s, "data"s, "lost/../link.bin"s, "loop"s);
    CHECK_THAT(stored(location).error(), contains("there is no such file"));
  }
  SECTION("is not found by the start of its name") {
    CHECK_THAT(stored(R"(data/w.bin\0.txt)").error(), contains("there is no such file"));
  }
  SECTION("must be whole") {
    CHECK_THAT(stored("data/w.bin", "5").error(), contains("which has only 8"));
  }
  SECTION("has a sound offset") {
    CHECK_THAT(stored("data/w.bin", "-4").error(), contains("no whole number"));
  }
  SECTION("is not a pointer to the data") {
    model.folder().write("model/lfs.bin", "version https://git-lfs.github.com/spec/v1\n");
    CHECK_THAT(stored("lfs.bin").error(), contains("Git LFS pointer"));
  }
}

TEST_CASE("a file that is not a whole model is refused", "[onnx]") {
  const Scratch folder;
  const auto error = [&](std::string_view bytes) { return load_error(folder.write("net.onnx", bytes)); };
  CHECK_THAT(error(""), contains("the file is empty"));
  CHECK_THAT(error("version https://git-lfs.github.com/spec/v1\n"), contains("git lfs pull"));
  CHECK_THAT(error("<!DOCTYPE html>"), contains("is not an ONNX model"));
  CHECK_THAT(load_error(folder.path() / "absent.onnx"), contains("cannot read"));

  const std::string whole = ModelFile().input("x", {1}).node("Relu", {"x"}, {"y"}).bytes();
  REQUIRE(error(whole) == "no error");
  for (size_t size = 0; size < whole.size(); ++size) CHECK(error(whole.substr(0, size)) != "no error");
}

TEST_CASE("tensor files", "[onnx]") {
  const Scratch folder;
  const Tensor one = Tensor::of_floats({1}, Floats{1});
  CHECK(serialize_tensor_proto(one, "x") == "\x08\x01\x10\x01\x42\x01x\x4a\x04\0\0\x80\x3f"s);

  const Tensor large = Tensor::of_integers({2, 1}, Ints{-3, (int64_t{1} << 62) + 1});
  for (const Tensor& tensor : {one, large, Tensor(DType::Bool, {}), Tensor(DType::UInt8, {0, 2})}) {
    CHECK(read_tensor_proto(folder.write("t.pb", serialize_tensor_proto(tensor, "t"))) == tensor);
  }
  CHECK_THROWS_WITH(read_tensor_proto(folder.write("t.pb", "1 2 3")), contains("not an ONNX tensor"));
}

}  // namespace
}  // namespace convc::test
