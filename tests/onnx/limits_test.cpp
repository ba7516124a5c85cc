// Small files that ask for a lot: each is refused at its limit, before the memory is spent.
#include <fmt/core.h>

#include "tests/onnx/allocations.h"
#include "tests/onnx/model_file.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

using namespace std::string_literals;

constexpr int64_t megabyte = 1 << 20;

// Fails unless the error comes cheaply.
std::string cheap_error(const std::filesystem::path& file, int64_t most_megabytes = 2) {
  std::string error;
  CHECK(bytes_allocated_by([&] { error = load_error(file); }) < most_megabytes * megabyte);
  return error;
}

void add_zeros(ModelFile& model, const std::string& name, const Shape& shape) {
  model.integers(name + "_shape", {rank(shape)}, shape).node("ConstantOfShape", {name + "_shape"}, {name});
}

std::string repeated(std::string_view text, int count) {
  std::string result;
  for (int i = 0; i < count; ++i) result += text;
  return result;
}

// A record of the wire format, with its length in five bytes.
std::string record(char tag, const std::string& contents) {
  std::string bytes{tag};
  for (int shift = 0; shift < 35; shift += 7) {
    bytes += static_cast<char>(((contents.size() >> shift) & 0x7f) | (shift < 28 ? 0x80 : 0));
  }
  return bytes + contents;
}

TEST_CASE("constants that explode are refused before they are computed", "[onnx]") {
  ModelFile model;
  model.input("x", {1, 10'000});
  add_zeros(model, "gigabyte", {10'000, 25'000});
  std::string expected;
  SECTION("one that is too large") {
    model.node("Concat", {"gigabyte", "gigabyte"}, {"y"}, {{"axis", 0}});
    expected = "[y] a constant of 20000x25000 takes 2000000000 bytes, past the limit of 1500000000";
  }
  SECTION("too many bytes in all") {
    model.node("Neg", {"gigabyte"}, {"a"}).node("Neg", {"a"}, {"b"}).node("Neg", {"b"}, {"y"});
    expected = "[y] the constants that the model computes are past the limit of 4000000000 bytes";
  }
  SECTION("too many weights in all") {
    add_zeros(model, "more", {15'000, 10'000});
    model.node("Gemm", {"x", "more"}, {"a"}, {{"transB", 1}}).node("MatMul", {"x", "gigabyte"}, {"y"});
    expected = "[y] with a constant of 25000x10000, the weights are past the limit of 1500000000 bytes";
  }
  SECTION("too long a product") {
    add_zeros(model, "square", {4000, 4000});
    model.node("MatMul", {"square", "square"}, {"y"});
    expected = "[y] computing the model's constants is past the limit of 10000000000 operations";
  }
  SECTION("too wide a window") {
    add_zeros(model, "one", {1, 1, 1});
    model.node("MaxPool", {"one"}, {"y"}, {{"kernel_shape", Ints{1 << 30}}, {"auto_pad", "SAME_UPPER"}});
    expected = "[y] computing the model's constants is past the limit";
  }
  SECTION("a fault that comes after a large one") {
    model.node("MatMul", {"x", "gigabyte"}, {"a"}).node("Add", {"a", "ghost"}, {"y"});
    expected = "[y] tensor 'ghost' is used, but no";
  }
  SECTION("a large one where a few numbers belong") {
    model.node("Cast", {"gigabyte"}, {"many"}, {{"to", onnx_type::int32}});
    const auto [op, inputs, error] = GENERATE(table<std::string, Names, std::string>({
        {"Reshape", {"x", "many"}, "'many' has 250000000 numbers, too many for the shape"},
        {"Gather", {"x", "many"}, "tables of indices are past the limit of 33554432 entries"},
        {"Resize", {"x", "", "gigabyte"}, "there are 250000000 scales or sizes, but 2 axes"},
        {"Range", {"many", "many", "many"}, "the start must be one number"},
    }));
    model.node(op, inputs, {"y"});
    expected = error;
  }
  CHECK_THAT(cheap_error(model.save()), contains(expected));
}

TEST_CASE("a constant that nothing reads is never computed", "[onnx]") {
  ModelFile model;
  add_zeros(model, "gigabyte", {10'000, 25'000});
  model.node("Shape", {"gigabyte"}, {"y"});
  CHECK(cheap_error(model.save()) == "no error");
  CHECK(model.run().values == Floats{10'000, 25'000});
}

TEST_CASE("a long chain of constants needs no deep stack", "[onnx]") {
  ModelFile model;
  model.floats("0", {}, {3});
  for (int i = 0; i < 50'001; ++i) model.node("Neg", {std::to_string(i)}, {std::to_string(i + 1)});
  CHECK(model.node("Identity", {"50001"}, {"y"}).run().values == Floats{-3});
}

TEST_CASE("tables of indices are refused before they are made", "[onnx]") {
  ModelFile model;
  model.input("x", {100'000'000}).integers("zero", {}, {0}).integers("one", {1, 1}, {1});
  model.integers("size", {1}, {50'000'000}).floats("update", {1}, {1});
  const auto [op, inputs] = GENERATE(table<std::string, Names>({{"Hardmax", {"x"}},
                                                                {"ScatterND", {"x", "one", "update"}},
                                                                {"Resize", {"x", "", "", "size"}},
                                                                {"Range", {"zero", "size", "one"}}}));
  CHECK_THAT(cheap_error(model.node(op, inputs, {"y"}).save()), contains("past the limit of 33554432"));
}

TEST_CASE("shapes have limits", "[onnx]") {
  const auto error = [](const Shape& shape) {
    return cheap_error(ModelFile().input("x", shape).node("Relu", {"x"}, {"y"}).save());
  };
  CHECK(error(Shape(8, 1)) == "no error");
  CHECK_THAT(error(Shape(9, 1)), contains("input 'x' has 9 axes, past the limit of 8"));
  CHECK(error({2'147'483'647}) == "no error");
  CHECK_THAT(error({2'147'483'648}), contains("past the limit of 2147483647 elements"));
  CHECK_THAT(error({int64_t{1} << 32, int64_t{1} << 32}), contains("past the limit of 2147483647 elements"));
}

TEST_CASE("external data is added up before it is read", "[onnx]") {
  ModelFile model;
  std::filesystem::resize_file(model.folder().write("model/w.bin", ""), 100 * megabyte);
  for (int i = 0; i < 15; ++i) {
    model.merge(fmt::format(R"(graph {{ initializer {{ name: "w{}" data_type: 1 dims: 26214400
      data_location: EXTERNAL external_data {{ key: "location" value: "w.bin" }} }} }})",
                            i));
  }
  CHECK_THAT(cheap_error(model.save()),
             contains("with tensor 'w14' (26214400), the weights are past the limit of 1500000000 bytes"));
}

TEST_CASE("a file's records are counted before they are parsed", "[onnx]") {
  const Scratch folder;
  const auto error = [&](const std::string& bytes) { return cheap_error(folder.write("net.onnx", bytes)); };
  constexpr char graph = 0x3a;
  CHECK_THAT(error(record(graph, repeated("\x0a\0"s, 100'001))), contains("more than 100000 nodes"));
  CHECK_THAT(error(record(graph, repeated("\x2a\0"s, 4'000'000))), contains("more than 4000000 records"));

  std::string nested;  // a node with an attribute with a graph
  for (int depth = 0; depth < 40; ++depth) nested = record(0x0a, record(0x2a, record(0x32, nested)));
  CHECK_THAT(error(record(graph, nested)), contains("nested past the limit of 100 deep"));

  const std::string large = record(graph, record(0x52, std::string(8 * megabyte, ' ')));
  CHECK_THAT(error(large.substr(0, large.size() - 1)), contains("truncated"));
}

// Function N calls function N + 1 this many times, and the last is a Relu with this name.
ModelFile& nest_functions(ModelFile& model, int depth, int calls, const std::string& last_name = "relu") {
  constexpr std::string_view function =
      R"(functions {{ domain: "my" name: "F{}" input: "p" output: "q" {} }})";
  for (int i = 0; i < depth; ++i) {
    const std::string call =
        fmt::format(R"(node {{ domain: "my" op_type: "F{}" input: "p" output: "q" }})", i + 1);
    model.merge(fmt::format(function, i, repeated(call, calls)));
  }
  model.merge(fmt::format(function, depth,
                          R"(node { op_type: "Relu" input: "p" output: "q" name: ")" + last_name + "\"}"));
  return model.input("x", {1}).node("my.F0", {"x"}, {"y"});
}

TEST_CASE("functions cannot multiply without end", "[onnx]") {
  ModelFile model;
  SECTION("in depth") {
    CHECK_THAT(cheap_error(nest_functions(model, 70, 1).save()),
               contains("nested past the limit of 64 deep"));
  }
  SECTION("in nodes") {
    CHECK_THAT(cheap_error(nest_functions(model, 9, 10).save(), 200), contains("more than 100000 nodes"));
  }
  SECTION("in bytes") {
    nest_functions(model, 4, 10, std::string(megabyte, 'a'));
    CHECK(cheap_error(model.save(), 600).find("past the limit of 268435456 bytes") != std::string::npos);
  }
}

}  // namespace
}  // namespace convc::test
