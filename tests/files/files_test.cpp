// Tensor files, images and safetensors. make_samples.py says what is in each sample.
#include <cmath>

#include "frontend/files/image.h"
#include "frontend/files/npy.h"
#include "frontend/files/safetensors.h"
#include "frontend/files/tensor_file.h"
#include "tests/files/samples.h"
#include "tests/support/catch.h"
#include "tests/support/test_files.h"

namespace convc::test {
namespace {

Tensor floats(Shape shape, const Floats& values) {
  return Tensor::of_floats(std::move(shape), values);
}

Tensor read_npy(const std::string& header, const std::string& data, const std::string& version = {1, 0}) {
  const Scratch folder;
  const std::string bytes = "\x93NUMPY" + version + static_cast<char>(header.size()) + '\0' + header + data;
  return open_npy(folder.write("x.npy", bytes)).read();
}

Tensor read_element(const std::string& type, const std::string& data) {
  return read_npy("{'descr': '" + type + "', 'fortran_order': False, 'shape': ()}", data);
}

TEST_CASE("an array reads the same however NumPy stored it", "[files]") {
  const std::string name = GENERATE("half", "float", "double_big", "short_big", "long", "version3");
  INFO(name);
  CHECK(read_tensor_file(sample(name + ".npy"), {"x", DType::Float32, {2, 3}}) ==
        floats({2, 3}, {1, -2, 3, 4, 5, -6}));
}

TEST_CASE("Fortran order is undone", "[files]") {
  CHECK(read_tensor_file(sample("fortran.npy"), {"x", DType::Float32, {2, 3, 2}}) ==
        floats({2, 3, 2}, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}));
}

TEST_CASE("an array is written as NumPy writes it", "[files]") {
  CHECK(encode_npy(floats({2, 3}, {1, -2, 3, 4, 5, -6})) == read_file(sample("float.npy")));
  CHECK_THAT(encode_npy(Tensor(DType::UInt8, {4})),
             contains("{'descr': '|u1', 'fortran_order': False, 'shape': (4,), }"));
}

TEST_CASE("each type and format reads back what was written", "[files]") {
  const Scratch folder;
  const std::string name = GENERATE("x.npy", "x.PB");
  const DType type =
      GENERATE(DType::Float32, DType::UInt8, DType::Int8, DType::Int32, DType::Int64, DType::Bool);
  const Shape shape = GENERATE(Shape{}, Shape{3}, Shape{1, 2, 2});
  Tensor tensor(type, shape);
  for (int64_t i = 0; i < tensor.size(); ++i) tensor.set(i, static_cast<double>(2 - i));
  const Port port{"x", type, shape};
  CHECK(read_tensor_file(folder.write(name, encode_tensor_file(name, tensor, port)), port) == tensor);
}

TEST_CASE("an array must fit its port", "[files]") {
  const auto read = [](const std::string& name, DType type, Shape shape = {2, 3}) {
    return read_tensor_file(sample(name), {"x", type, std::move(shape)});
  };
  CHECK(values_of(read("long.npy", DType::Int32)) == Floats{1, -2, 3, 4, 5, -6});
  CHECK_THROWS_WITH(read("long.npy", DType::UInt8), "element 1 is -2, which does not fit 'x' of type uint8");
  CHECK_THROWS_WITH(read("float.npy", DType::Int32), "the file holds floats, but 'x' is int32");
  CHECK_THROWS_WITH(read("float.npy", DType::Float32, {3, 2}), "the file's shape is 2x3, but 'x' is 3x2");
  CHECK_THROWS_WITH(read("complex.npy", DType::Float32), contains("'<c8'"));
  CHECK_THROWS_WITH(read("types.safetensors", DType::Float32), contains("extension '.safetensors'"));

  const Scratch folder;
  CHECK_THROWS_WITH(
      read_tensor_file(folder.write("x.npy", encode_npy(Tensor(DType::UInt8, {1}))), image_port({1})),
      "the file holds uint8, but 'image' is float32");
}

TEST_CASE("an array's header may be any spelling that the format allows", "[files]") {
  const std::string header =
      GENERATE(R"({"shape":(1,),"fortran_order":False,"descr":"<f4"})",
               "{ 'descr' : 'float32',\n\t'fortran_order' : True, 'shape' : ( 1L , ) , }  \n",
               "{'descr': '=f', 'fortran_order': False, 'shape': (1,)}");
  INFO(header);
  CHECK(read_npy(header, {0, 0, '\xc0', '\x3f'}) == floats({1}, {1.5}));
}

TEST_CASE("an element keeps its value or is refused", "[files]") {
  CHECK(read_element(">i8", {0, 0x20, 0, 0, 0, 0, 0, 1}).integers().at(0) == 9007199254740993);
  CHECK(read_element("<u4", "\xff\xff\xff\xff").integers().at(0) == 4294967295);
  CHECK(read_element("|i1", "\xfe").at(0) == -2);
  CHECK(read_element("?", "\2").at(0) == 1);
  CHECK(std::isinf(read_element(">f8", {0x7f, '\xf0', 0, 0, 0, 0, 0, 0}).at(0)));
  CHECK_THROWS_WITH(read_element(">f8", {0x48, 0x10, 0, 0, 0, 0, 0, 0}),
                    "the array holds 1.361129467683754e+39, which is too large for float32");
  CHECK_THROWS_WITH(read_element("<u8", std::string(8, '\xff')),
                    "the array holds 18446744073709551615, which is too large for int64");
  CHECK_THROWS_WITH(read_element("|O", ""), contains("Python objects"));
  CHECK_THROWS_WITH(read_element("<>f4", "1234"), contains("type '<>f4'"));
}

TEST_CASE("a damaged array is refused", "[files]") {
  const auto with_shape = [](const std::string& shape) {
    return read_npy("{'descr': '<f4', 'fortran_order': False, 'shape': " + shape + "}", "1234");
  };
  CHECK_THROWS_WITH(read_npy("{}", "", {1, 1}), contains("version is 1.1"));
  CHECK_THROWS_WITH(read_npy("{'descr': '<f4', 'shape': ()}", "1234"), contains("no 'fortran_order'"));
  CHECK_THROWS_WITH(read_npy("{'descr': [('shape', '<f4')]}", "1234"), contains("holds records"));
  CHECK_THROWS_WITH(with_shape("(), 'descr': '<i4'"), contains("extra key 'descr'"));
  CHECK_THROWS_WITH(with_shape("()} {"), contains("needs its end"));
  CHECK_THROWS_WITH(with_shape("(1 1)"), contains("needs ')' at '1)}'"));
  CHECK_THROWS_WITH(with_shape("(0,)"), contains("takes 0 bytes, but the file has 4"));
  CHECK_THROWS_WITH(with_shape("(2,)"), contains("takes 8 bytes"));
  CHECK_THROWS_WITH(with_shape("(-1,)"), contains("needs a size"));
  CHECK_THROWS_WITH(with_shape("(4294967296, 4294967296)"), contains("past the limit"));
  CHECK_THROWS_WITH(with_shape("(0, 4294967296, 4294967296)"), contains("past the limit"));
  CHECK_THROWS_WITH(with_shape("(1, 1, 1, 1, 1, 1, 1, 1, 1)"), contains("limit of 8"));
}

TEST_CASE("a file that is cut short anywhere is refused", "[files]") {
  const Scratch folder;
  const std::string name =
      GENERATE("float.npy", "grey.png", "flat.jpg", "progressive.jpg", "types.safetensors");
  const std::string whole = read_file(sample(name));
  const Port port = image_port(name == "progressive.jpg" ? Shape{1, 2} : Shape{2, 3});
  for (size_t size = 0; size < whole.size(); ++size) {
    INFO(name << " cut to " << size << " of " << whole.size());
    const std::filesystem::path file = folder.write(name, whole.substr(0, size));
    if (name.ends_with("safetensors")) {
      CHECK_THROWS_AS(Safetensors(file), Error);
    } else {
      CHECK_THROWS_AS(read_tensor_file(file, port), Error);
    }
  }
}

TEST_CASE("a colour image reads the same however it was stored", "[files]") {
  const std::filesystem::path file = sample(GENERATE("rgb.png", "rgb16.png", "rgba.png", "palette.png"));
  INFO(file);
  CHECK(values_of(read_tensor_file(file, image_port({1, 3, 1, 2}))) == Floats{255, 0, 0, 51, 0, 102});
  CHECK(values_of(read_tensor_file(file, {"x", DType::Float32, {1, 1, 2, 3}, PixelRange{0, 255}, true})) ==
        Floats{255, 0, 0, 0, 51, 102});
}

TEST_CASE("a grey image reads the same however it was stored", "[files]") {
  const std::filesystem::path file =
      sample(GENERATE("grey.png", "grey_alpha.png", "grey_as_rgb.png", "grey16.png", "interlaced.png"));
  INFO(file);
  CHECK(values_of(read_tensor_file(file, image_port({1, 1, 2, 3}))) == Floats{0, 51, 255, 102, 153, 204});
  CHECK(values_of(read_tensor_file(file, image_port({1, 2, 3, 1}, {-1, 1}))) ==
        Floats{-1, -0.6F, 1, -0.2F, 0.2F, 0.6F});
  CHECK(read_tensor_file(file, image_port({3, 2, 3})).at(6 + 1) == 51);
}

TEST_CASE("a colour image becomes grey by BT.601's weights", "[files]") {
  const std::filesystem::path file = sample(GENERATE("rgb.png", "rgb16.png", "palette.png"));
  INFO(file);
  CHECK(values_of(read_tensor_file(file, image_port({1, 1, 1, 2}))) == Floats{76.245F, 41.565F});
}

TEST_CASE("a PNG with any one byte changed is refused", "[files]") {
  const std::string whole = read_file(sample("grey.png"));
  for (size_t i = 0; i < whole.size(); ++i) {
    INFO("byte " << i);
    std::string damaged = whole;
    damaged[i] ^= 1;
    CHECK_THROWS_AS(decode_image(damaged, image_port({2, 3}), {}), Error);
  }
}

TEST_CASE("an image is known by its contents", "[files]") {
  const Scratch folder;
  const auto read = [&](const std::string& name, const std::string& bytes) {
    return values_of(read_tensor_file(folder.write(name, bytes), image_port({2, 3})));
  };
  CHECK(read("photo.PNG", read_file(sample("flat.jpg"))) == Floats(6, 100));
  CHECK_THROWS_WITH(read("map.png", "P5 3 2 255 abcdef"), contains("neither PNG nor JPEG"));
  const std::string apple = read_file(sample("grey.png")).replace(12, 4, "CgBI");
  CHECK_THROWS_WITH(read("icon.png", apple), contains("Apple's variant"));
}

TEST_CASE("a JPEG is read", "[files]") {
  CHECK(values_of(read_tensor_file(sample("flat.jpg"), image_port({2, 3}))) == Floats(6, 100));
}

TEST_CASE("an image must fit its port", "[files]") {
  const auto read = [](const Port& port) { return read_tensor_file(sample("grey.png"), port); };
  CHECK_THROWS_WITH(read(image_port({1, 1, 3, 2})), contains("the image is 3x2 (width x height)"));
  CHECK_THROWS_WITH(read(image_port({2, 1, 2, 3})), contains("not one grey, RGB or RGBA image"));
  CHECK_THROWS_WITH(read({"x", DType::Float32, {2, 3}}), contains("pixel range"));
  CHECK_THROWS_WITH(read({"x", DType::Int8, {2, 3}}), contains("cannot hold pixels"));
}

TEST_CASE("a tensor is written as a PNG", "[files]") {
  const auto pixels = [](const Tensor& tensor, const Port& port) {
    return values_of(decode_image(encode_png(tensor, port, {}), image_port(port.shape), {}));
  };
  const Tensor tensor = floats({1, 3, 1, 2}, {-1, 0, 0.2F, 1, 4, NAN});
  CHECK(pixels(tensor, image_port(tensor.shape(), {0, 1})) == Floats{0, 0, 51, 255, 255, 0});
  CHECK(pixels(tensor, {"y", DType::Float32, tensor.shape()}) == Floats{0, 51, 61, 102, 255, 0});
  CHECK_THROWS_WITH(encode_tensor_file("y.jpg", tensor, image_port(tensor.shape())), contains("'.jpg'"));
}

TEST_CASE("a pixel range is two numbers", "[files]") {
  CHECK(parse_pixel_range("-1:2.5", {}).low == -1);
  CHECK(parse_pixel_range("-1:+2.5", {}).high == 2.5);
  CHECK(parse_pixel_range("0:1/4", {}).high == 0.25);
  for (const char* wrong : {"", "1", "1:", "0:1:2", "1:1", "a:b", "0:inf", "0:1e39", "0-255"}) {
    CHECK_THROWS_AS(parse_pixel_range(wrong, {}), Error);
  }
}

TEST_CASE("safetensors of each type are read", "[files]") {
  const Safetensors file(sample("types.safetensors"));
  CHECK(file.names() == std::vector<std::string>{"bf16", "f16", "f32", "f64", "f8", "i64"});
  for (const char* name : {"f16", "bf16", "f32", "f64"})
    CHECK(file.at(name).read() == floats({2, 3}, {1, -2, 3, 4, 5, -6}));
  CHECK(file.at("i64").read().integers() == std::vector<int64_t>{1, -2, 3, 4, 5, -6});
  CHECK_THROWS_WITH(file.at("f8"), "tensor 'f8' has the type F8_E4M3, which convc cannot read");
}

TEST_CASE("a safetensors header is held to the data", "[files]") {
  const Scratch folder;
  const auto read = [&](const std::string& header) {
    const std::string length = static_cast<char>(header.size()) + std::string(7, '\0');
    return Safetensors(folder.write("w.safetensors", length + header + std::string(8, '\0'))).at("a").read();
  };
  const auto entry = [](const std::string& shape, const std::string& offsets) {
    return R"({"dtype":"F32","shape":)" + shape + R"(,"data_offsets":)" + offsets + "}";
  };
  const auto one = [&](const std::string& shape, const std::string& offsets) {
    return read(R"({"a":)" + entry(shape, offsets) + "}");
  };
  CHECK(one("[2]", "[0,8]") == floats({2}, {0, 0}));
  CHECK_THROWS_WITH(one("[3]", "[0,12]"), contains("lies at bytes 0 to 12 of 8"));
  CHECK_THROWS_WITH(one("[2]", "[8,0]"), contains("lies at bytes 8 to 0"));
  CHECK_THROWS_WITH(one("[1]", "[4,8]"), contains("starts at byte 4"));
  CHECK_THROWS_WITH(one("[1]", "[0,4]"), contains("cover 4 of 8"));
  CHECK_THROWS_WITH(one("[3]", "[0,8]"), contains("takes 12 bytes"));
  CHECK_THROWS_WITH(one("[-2]", "[0,8]"), contains("needs a dtype, a shape"));
  CHECK_THROWS_WITH(one("[2]", "[0,18446744073709551615]"), contains("needs a dtype, a shape"));
  CHECK_THROWS_WITH(read(R"({"a":)" + entry("[2]", "[0,8]") + R"(,"b":)" + entry("[1]", "[4,8]") + "}"),
                    contains("the one before it ends at 8"));
  CHECK_THROWS_WITH(read(R"({"a":1})"), contains("needs a dtype, a shape"));
  CHECK_THROWS_WITH(read("[]"), contains("not a JSON object"));
  CHECK_THROWS_WITH(read("{"), contains("not a JSON object"));

  const std::string a = R"("a":)" + entry("[2]", "[0,8]");
  CHECK(read("{" + a + R"(,"empty":)" + entry("[0,5]", "[8,8]") + "}  ").size() == 2);
  CHECK(read(R"({"__metadata__":null,)" + a + "}").size() == 2);
  CHECK_THROWS_WITH(read("{" + a + R"(,"a":)" + entry("[1,2]", "[0,8]") + "}"), contains("key 'a' twice"));
  CHECK_THROWS_WITH(one("[2]", R"([0,8],"dtype":"I32")"), contains("key 'dtype' twice"));
  CHECK_THROWS_WITH(read("{" + a + R"(,"unused":)" + entry("[1]", "[8,8]") + "}"), contains("takes 4 bytes"));
  CHECK_THROWS_WITH(read(R"({"__metadata__":{"k":{}},)" + a + "}"), contains("is nested"));
}

}  // namespace
}  // namespace convc::test
