// Images are read as a viewer shows them: orientation, transparency, bit depths and JPEG variants.
#include "frontend/files/image.h"

#include <cmath>
#include <optional>

#include "frontend/files/tensor_file.h"
#include "tests/files/samples.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

constexpr Color black = {0, 0, 0};
constexpr Color white = {255, 255, 255};

Floats read_sample(const std::string& name, const Port& port, std::optional<Color> background = {}) {
  return values_of(read_tensor_file(sample(name), port, {.background = background}));
}

// At quality 100, a JPEG's DCT and its colour conversion each round once.
void check_jpeg_samples(const Floats& actual, const Floats& expected) {
  REQUIRE(actual.size() == expected.size());
  for (size_t i = 0; i < actual.size(); ++i) CHECK(std::abs(actual[i] - expected[i]) <= 2);
}

TEST_CASE("each EXIF orientation applies", "[files]") {
  const auto [orientation, shape, expected] = GENERATE(table<int, Shape, Floats>({
      {1, {2, 3}, {0, 51, 255, 102, 153, 204}},
      {2, {2, 3}, {255, 51, 0, 204, 153, 102}},
      {3, {2, 3}, {204, 153, 102, 255, 51, 0}},
      {4, {2, 3}, {102, 153, 204, 0, 51, 255}},
      {5, {3, 2}, {0, 102, 51, 153, 255, 204}},
      {6, {3, 2}, {102, 0, 153, 51, 204, 255}},
      {7, {3, 2}, {204, 255, 153, 51, 102, 0}},
      {8, {3, 2}, {255, 204, 51, 153, 0, 102}},
  }));
  const std::string stem = "orientation_" + std::to_string(orientation);
  INFO(stem);
  CHECK(read_sample(stem + ".png", image_port(shape)) == expected);
  check_jpeg_samples(read_sample(stem + ".jpg", image_port(shape)), expected);
}

TEST_CASE("the orientation is found wherever the format allows it", "[files]") {
  const Floats expected = {102, 0, 153, 51, 204, 255};
  CHECK(read_sample("trailing_exif.png", image_port({3, 2})) == expected);
  const std::string xmp_segment("\xff\xe1\0\5xmp", 7);
  const std::string jpeg = read_file(sample("orientation_6.jpg")).insert(2, xmp_segment);
  check_jpeg_samples(values_of(decode_image(jpeg, image_port({3, 2}), {})), expected);
}

TEST_CASE("the size is compared after the orientation", "[files]") {
  CHECK_THROWS_WITH(read_sample("orientation_6.jpg", image_port({2, 3})),
                    contains("the image is 2x3 (width x height) after EXIF orientation 6"));
  CHECK_THROWS_WITH(read_sample("orientation_6.png", image_port({1, 1})), contains("the image is 2x3"));
}

TEST_CASE("alpha is composited over the background, and rejected without one", "[files]") {
  const std::string name = GENERATE("transparent_rgba.png", "transparent_rgba16.png",
                                    "transparent_grey_alpha.png", "transparent_palette.png");
  INFO(name);
  CHECK_THROWS_WITH(read_sample(name, image_port({1, 3})), contains("transparent in 2 of 3 pixels"));
  CHECK(read_sample(name, image_port({1, 3}), black) == Floats{0, 102, 51});
  CHECK(read_sample(name, image_port({1, 3}), white) == Floats{255, 102, 255});
  CHECK(read_sample(name, image_port({3, 1, 3}), Color{10, 20, 30}) ==
        Floats{10, 102, 59, 20, 102, 67, 30, 102, 75});
}

TEST_CASE("a tRNS colour key is transparent", "[files]") {
  const std::string name = GENERATE("color_key_rgb.png", "color_key_grey.png");
  INFO(name);
  CHECK_THROWS_WITH(read_sample(name, image_port({1, 2})), contains("transparent in 1 of 2 pixels"));
  CHECK(read_sample(name, image_port({1, 2}), white) == Floats{255, 102});
}

TEST_CASE("an input of four channels takes the alpha, but no invisible colour", "[files]") {
  CHECK(read_sample("transparent_rgba.png", {"x", DType::UInt8, {1, 1, 3, 4}, {}, true}) ==
        Floats{0, 0, 0, 0, 102, 102, 102, 255, 255, 255, 255, 51});
  CHECK(read_sample("color_key_rgb.png", image_port({1, 4, 1, 2}), white) ==
        Floats{255, 102, 255, 102, 255, 102, 0, 255});
  CHECK(read_sample("rgb.png", image_port({4, 1, 2})) == Floats{255, 0, 0, 51, 0, 102, 255, 255});

  const Floats rgba = {1, 2, 3, 4, 5, 6, 7, 8};
  const Port port = image_port({4, 1, 2});
  CHECK(values_of(decode_image(encode_png(Tensor::of_floats(port.shape, rgba), port, {}), port, {})) == rgba);
}

TEST_CASE("a corrupt transparency or orientation chunk is an error", "[files]") {
  const auto [name, chunk, shape] = GENERATE(table<std::string, std::string, Shape>({
      {"color_key_grey.png", "tRNS", {1, 2}},
      {"orientation_2.png", "eXIf", {2, 3}},
  }));
  std::string png = read_file(sample(name));
  png[png.find(chunk) + 5] ^= 1;
  CHECK_THROWS_WITH(decode_image(png, image_port(shape), {}, black), contains(chunk));
}

TEST_CASE("16-bit samples reach an integer input unscaled", "[files]") {
  CHECK(read_sample("depth16.png", {"x", DType::Int32, {1, 3}}) == Floats{1, 258, 65535});
  CHECK(read_sample("rgb16.png", {"x", DType::Int64, {3, 1, 2}}) == Floats{65535, 0, 0, 13107, 0, 26214});
  CHECK(read_sample("depth16.png", image_port({1, 3}, {0, 65535})) == Floats{1, 258, 65535});
  CHECK_THROWS_WITH(read_sample("depth16.png", {"x", DType::UInt8, {1, 3}}),
                    contains("the sample 258, which does not fit input 'x' of type uint8"));
}

TEST_CASE("an integer that a PNG output cannot hold is an error", "[files]") {
  const Port port{"y", DType::Int32, {1, 1}};
  Tensor tensor(port.type, port.shape);
  tensor.set(0, 255);
  CHECK(decode_image(encode_png(tensor, port, {}), port, {}).at(0) == 255);
  const int value = GENERATE(-1, 256);
  tensor.set(0, value);
  CHECK_THROWS_WITH(encode_png(tensor, port, {}), contains("'y' has the value " + std::to_string(value)));
}

TEST_CASE("samples of fewer than 8 bits are scaled to 255", "[files]") {
  const Port port{"x", DType::Int32, {1, 3}};
  CHECK(read_sample("grey1.png", port) == Floats{0, 255, 255});
  CHECK(read_sample("grey2.png", port) == Floats{0, 85, 255});
  CHECK(read_sample("grey4.png", port) == Floats{0, 85, 255});
}

TEST_CASE("each variant of JPEG gives the same colour", "[files]") {
  const std::string name = GENERATE("baseline.jpg", "progressive.jpg", "cmyk.jpg");
  INFO(name);
  check_jpeg_samples(read_sample(name, image_port({3, 1, 2})), {200, 200, 100, 100, 50, 50});
}

TEST_CASE("a JPEG may have padding, but may not lack pixel data", "[files]") {
  const std::string jpeg = read_file(sample("orientation_1.jpg"));
  const auto decode = [](const std::string& bytes) { return decode_image(bytes, image_port({2, 3}), {}); };
  const size_t end_marker_offset = jpeg.size() - 2;
  CHECK(decode(std::string(jpeg).insert(end_marker_offset, 32, '\0') + "trailer") == decode(jpeg));
  CHECK_THROWS_WITH(decode(std::string(jpeg).erase(end_marker_offset - 8, 8)), contains("premature end"));
}

TEST_CASE("a colour is a name or six hexadecimal digits", "[files]") {
  CHECK(parse_color("white", {}) == white);
  CHECK(parse_color("#0a80Ff", {}) == Color{10, 128, 255});
  CHECK(parse_color("102030", {}) == Color{16, 32, 48});
  for (const char* invalid : {"", "#", "red", "255", "12345g", "-12345", "10203040"}) {
    CHECK_THROWS_AS(parse_color(invalid, {}), Error);
  }
}

}  // namespace
}  // namespace convc::test
