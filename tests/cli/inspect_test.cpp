// convc inspect: what the page says, what its pictures show, and how a browser takes it.
#include <algorithm>

#include <fmt/format.h>

#include "frontend/files/image.h"
#include "tests/cli/workbench.h"
#include "tests/support/catch.h"
#include "tools/pictures.h"
#include "tools/text.h"

namespace convc::test {
namespace {

using Levels = std::vector<int64_t>;

constexpr std::string_view hostile_spec = R"(inputs: {"</h3><marquee>": [1, 1, 8, 8]}
layers:
  - conv: {name: "\"></title><script>alert(1)</script>&amp;'", filters: 2, kernel: 3}
  - max_pool: {name: "\e[2J<marquee>", kernel: 2}
)";

std::string page_of(const Workbench& bench, std::string_view model) {
  bench.write("model.yaml", model);
  bench.convc_ok({"inspect", "model.yaml", "--random-weights", "-o", "page"});
  return bench.read("page/index.html");
}

// The text of the cells after the layer's name: kind, output, window, padding, receptive field, and so on.
Words row_of(const std::string& page, const std::string& layer) {
  const size_t start = page.find(">" + layer + "</a><td>");
  REQUIRE(start != std::string::npos);
  const std::string row = page.substr(start, page.find('\n', start) - start);
  Words cells;
  for (size_t cell = row.find("<td"); cell != std::string::npos;) {
    const size_t text = row.find('>', cell) + 1;
    cell = row.find("<td", text);
    cells.push_back(row.substr(text, cell - text));
  }
  return cells;
}

size_t occurrences(const std::string& text, const std::string& part) {
  size_t count = 0;
  for (size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

Drawable drawable(Shape shape, std::vector<double> values) {
  return {std::move(shape), [values = std::move(values)](int64_t i) { return values.at(i); }};
}

Levels levels_of(const Picture& picture, int64_t colours = 1) {
  const Shape shape = {picture.rows * picture.tile_height, picture.columns * picture.tile_width, colours};
  return decode_image(picture.png, {.type = DType::UInt8, .shape = shape, .channels_last = true}, {})
      .integers();
}

TEST_CASE("the page describes each layer, and what the network makes of the input") {
  const Workbench bench;
  bench.write("labels.txt", "0\n1\n2\n3\n4\n5\n6\n<seven>\n8\n9\n");
  bench.convc_ok({"inspect", spec("lenet.yaml"), "--input", spec("digits/7.png"), "-o", "page", "--labels",
                  "labels.txt", "--optimize", "size"});
  CHECK(paths_in(bench.snapshot("page")) == Words{"index.html"});
  const std::string page = bench.read("page/index.html");

  Words conv = row_of(page, "conv1");
  CHECK(conv.at(5).starts_with("direct"));
  conv.erase(conv.begin() + 5);
  CHECK(conv == Words{"conv", "1x6x28x28", "5x5", "[2,2][2,2]", "5x5", "156", "117,600"});
  CHECK(row_of(page, "max_pool#2") ==
        Words{"max_pool", "1x16x5x5", "2x2, stride 2x2", "[0,0][0,0]", "16x16", "pool", "", ""});
  CHECK_THAT(page, contains("--share:100.0%\"><span>&lt;seven&gt;</span>") && contains("<title>conv1: "));
  CHECK(occurrences(page, "src=\"data:image/png;base64,") == 2 + 3 + 7);  // ports, weights and layers
  CHECK(occurrences(page, "src=") == 12);
  CHECK(occurrences(page, "href=") == occurrences(page, "href=\"#"));
}

TEST_CASE("receptive fields") {
  struct Row {
    std::string input, layers, field;
  };
  const Row row = GENERATE(values<Row>({
      {"[1, 1, 32, 32]",
       "conv: {filters: 1, kernel: 3}, conv: {filters: 1, kernel: 3, stride: 2},"
       "conv: {name: y, filters: 1, kernel: [3, 1], dilation: 2}",
       "13x5"},
      {"[1, 1, 4]", "conv: {name: y, filters: 1, kernel: 3, dilation: 8, padding: causal}", "17"},
      {"[1, 1, 16]",
       "conv: {name: a, filters: 1, kernel: 3, padding: causal},"
       "conv: {name: b, from: x, filters: 1, kernel: 3, padding: [[0, 2]]}, add: {name: y, from: [a, b]}",
       "5"},
      {"[1, 1, 16, 16]",
       "max_pool: {kernel: 2}, upsample: {scale: 2}, conv: {name: y, filters: 1, kernel: 3}", "4x4"},
      {"[1, 1, 17]",
       "max_pool: {kernel: 3, stride: 2}, conv_transpose: {name: y, filters: 1, kernel: 4, stride: 2}", "5"},
      {"[1, 1, 9, 9]",
       "conv: {filters: 4, kernel: 3}, pixel_shuffle: {scale: 2}, max_pool: {name: y, kernel: 3}", "4x4"},
      {"[1, 4, 9, 9]", "max_pool: {kernel: 3}, channel_shuffle: {name: y, groups: 2}", "3x3"},
      {"[1, 2, 6, 7]", "global_avg_pool: {name: gate}, multiply: {name: y, from: [x, gate]}", "6x7"},
      {"{shape: [1, 8, 8, 3], layout: channels_last}", "conv: {name: y, filters: 1, kernel: [3, 5]}", "3x5"},
      {"[1, 1, 8, 8, 8]", "pad: {padding: 1}, max_pool: {kernel: 2}, max_pool: {name: y, kernel: [1, 2, 3]}",
       "2x4x6"},
      {"{shape: [1, 20], dtype: int32}",
       "embedding: {units: 4, vocabulary: 9}, max_pool: {name: y, kernel: 5}", "5"},
      {"[1, 1, 4, 4]", "flatten, dense: {name: y, units: 2}", "whole input"},
  }));
  INFO(row.layers);
  const std::string page =
      page_of(Workbench(), fmt::format("inputs: {{x: {}}}\nlayers: [{}]\n", row.input, row.layers));
  CHECK(row_of(page, "y").at(4) == row.field);
}

// The largest magnitude, 5, is white or black, and each step of 2 is 51 levels.
TEST_CASE("pictures put each value in its place") {
  const std::vector<double> values = {-5, -3, -1, 1, 3, 5, 5, 5};
  const auto maps = [&](const Shape& shape, MapStyle style = {}, int64_t pixels = 1000) {
    return levels_of(draw_feature_maps(drawable(shape, values), style, pixels));
  };
  CHECK(maps({1, 8}) == Levels{0, 51, 102, 153, 204, 255, 255, 255});
  CHECK(maps({1, 2, 2, 2}) == Levels{0, 51, 204, 255, 102, 153, 255, 255});
  CHECK(maps({1, 2, 2, 2}, {.channels_last = true}) == Levels{0, 102, 51, 153, 204, 255, 255, 255});
  CHECK(maps({1, 1, 2, 2, 2}) == Levels{0, 51, 204, 255, 102, 153, 255, 255});
  CHECK(maps({1, 2, 2, 2}, {}, 2) == Levels{71, 255});  // the means, -2 and 4.5
  CHECK(levels_of(draw_filters(drawable({2, 2, 2}, values), 1000)) ==
        Levels{0, 51, 102, 153, 204, 255, 255, 255});
  CHECK(levels_of(draw_filters(drawable({1, 3, 1, 2}, values), 1000), 3) ==
        Levels{0, 102, 204, 51, 153, 255});

  const Levels plot = levels_of(draw_feature_maps(drawable({1, 1, 2}, {5, -5}), {}, 1000));
  CHECK((plot[0] > 240 && plot[1] == 128 && plot.end()[-2] == 128 && plot.back() < 15));
}

TEST_CASE("the page counts values that are not finite") {
  CHECK_THAT(page_of(Workbench(),
                     "inputs: {x: [1, 2, 3, 3]}\nlayers: [divide: {from: [x, x]}, divide: {value: 0}]\n"),
             contains("18 NaN or infinite"));
}

TEST_CASE("the page of a deep and wide network stays small") {
  const std::string page = page_of(Workbench(),
                                   "inputs: {x: [1, 8, 64, 64]}\nlayers: [pad: {padding: [[1, 0], [0, 0]], "
                                   "pad_mode: circular, repeat: 40},"
                                   " channel_shuffle: {groups: 2, repeat: 360}]\n");
  CHECK(occurrences(page, "<tr><th>") == 401);
  CHECK_THAT(page, contains("300 of the 400 layers"));
  CHECK(page.size() < 6'000'000);
}

TEST_CASE("names stay text in the page") {
  CHECK_THAT(page_of(Workbench(), hostile_spec),
             contains("&quot;&gt;&lt;/title&gt;&lt;script&gt;alert(1)&lt;/script&gt;&amp;amp;&#39;") &&
                 !contains("<script") && !contains("<marquee") && !contains("\x1b"));
}

TEST_CASE("markup holds only characters that XML allows") {
  CHECK(markup_text(std::string_view("é\0\n", 4)) == "é\\x00\\n");
  // NOLINTNEXTLINE(misc-misleading-bidirectional)
  CHECK(markup_text("\xef\xbf\xbf\xe2\x80\xae") == "\\uffff\\u202e");
  // Broken UTF-8: a stray byte, a surrogate, and a character that a bracket cuts short.
  for (const std::string_view broken : {"a\xffz<", "\xed\xa0\x80<", "\xe2\x82<", "\xf0<b>\x80<"}) {
    const std::string text = markup_text(broken);
    INFO(text);
    CHECK(std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '<'; }));
  }
}

TEST_CASE("inspect replaces its own page, and no other") {
  const SumBench bench;
  const Words inspect = {"inspect", "sum.yaml", "--input", "x.npy", "-o", "."};
  bench.convc_ok(inspect);
  bench.convc_ok(inspect);
  bench.write("index.html", "<h1>My site</h1>");
  CHECK_THAT(bench.convc_refuses(inspect), contains("convc did not write this file"));
}

TEST_CASE("a browser with no network draws the page, and finds no markup in its names", "[slow]") {
  const Workbench bench;
  if (bench.run({"which", "chromium"}).status != 0) {
    skip("no Chromium");
    return;
  }
  page_of(bench, hostile_spec);
  const Words offline = {"env",
                         "DBUS_SESSION_BUS_ADDRESS=disabled:",
                         "DBUS_SYSTEM_BUS_ADDRESS=disabled:",
                         "unshare",
                         "--map-root-user",
                         "--net"};
  if (bench.run(offline + Words{"true"}).status != 0) {
    skip("this user cannot make a network namespace");
    return;
  }
  const std::string document = bench.succeed(
      offline + Words{"chromium", "--headless", "--no-sandbox", "--disable-gpu", "--user-data-dir=profile",
                      "--window-size=1280,1600", "--screenshot=page.png", "--dump-dom",
                      "file://" + (bench.path() / "page/index.html").string()});
  CHECK_THAT(document, contains("&lt;script&gt;alert(1)") && !contains("<script") && !contains("<marquee"));

  // The pictures are grey in the file, so these colours show that the browser decoded and filtered them.
  const Levels pixels =
      decode_image(bench.read("page.png"), {.type = DType::UInt8, .shape = {1600, 1280, 3}}, {}).integers();
  int64_t red = 0;
  for (size_t i = 0; i < pixels.size(); i += 3)
    red += pixels[i] > 90 && pixels[i] > 2 * pixels[i + 1] ? 1 : 0;
  CHECK(red > 3000);
}

}  // namespace
}  // namespace convc::test
