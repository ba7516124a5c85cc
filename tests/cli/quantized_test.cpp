// golden, run and inspect on quantised models.
#include "graph/quantization.h"
#include "graph/reference/reference.h"
#include "tests/cli/workbench.h"
#include "tests/support/catch.h"
#include "tools/golden_check.h"

namespace convc::test {
namespace {

std::string keyword_model() {
  return source_dir() / "examples/keyword_spotter/int8/keywords.onnx";
}

Tensor vector_of(const std::vector<float>& values) {
  return Tensor::of_floats({std::ssize(values)}, values);
}

// Whether `actual` passes as round(x / 0.1) * 0.1, beside a large element.
bool passes(float x, float actual, const ToleranceOptions& options = {}) {
  Graph graph;
  GraphBuilder b(graph);
  const Quantization tenths{DType::Int8, 0.1};
  b.output("y", dequantize(b, quantize(b, b.input({"x", DType::Float32, {2}}), tenths), tenths));
  GoldenCase golden{.inputs = {vector_of({12, x})}};
  golden.outputs = reference::run(graph, golden.inputs);
  return check_golden_case(golden, std::vector{vector_of({12, actual})}, graph, options)[0].passed;
}

TEST_CASE("a quantised output may differ by a step only at a near tie") {
  CHECK(passes(0.7F, 0.7F));
  CHECK_FALSE(passes(0.7F, 0.8F));
  CHECK_FALSE(passes(0.2499F, 0.3F));
  CHECK(passes(0.25F, 0.2F));
  CHECK(passes(0.25F, 0.3F));
  CHECK_FALSE(passes(0.25F, 1.5F));
  CHECK_FALSE(passes(0.25F, 0.3F, {.relative = 0}));
  CHECK(passes(0.7F, 0.8F, {.absolute = 0.11}));
}

TEST_CASE("a near tie does not hide a change of one step in a recorded quantised model") {
  const auto make_graph = [](double offset) {
    Graph graph;
    GraphBuilder b(graph);
    const ValueId x = b.elementwise(Expr::input(0) + offset, {b.input({"x", DType::Float32, {1}})});
    b.output("y", quantize(b, x, {DType::Int8, 0.1}));
    return graph;
  };
  GoldenCase golden{.inputs = {vector_of({0.25F})}, .outputs = {Tensor(DType::Int8, {1})}};
  golden.outputs[0].set(0, 2);
  golden.origins = {make_golden_origin(golden.outputs[0])};
  std::vector<Tensor> actual = golden.outputs;
  actual[0].set(0, 3);
  CHECK(check_golden_case(golden, actual, make_graph(0), {})[0].passed);
  CHECK_FALSE(check_golden_case(golden, actual, make_graph(0x1p-26), {})[0].passed);
  golden.origins[0].release = "convc 0.0.1";
  CHECK(check_golden_case(golden, actual, make_graph(0x1p-26), {})[0].passed);
}

TEST_CASE("a quantised model passes its goldens, and fails once it is broken") {
  const bool is_exact = GENERATE(false, true);
  const Workbench bench;
  std::string model = read_file(keyword_model());
  bench.write("net.onnx", model);
  bench.convc_ok({"golden", "record", "net.onnx", "gold", "--math", is_exact ? "reproducible" : "fast"});
  Words check{"golden", "check", "net.onnx", "gold", "--threads", "2"};
  if (is_exact) check.emplace_back("--exact");
  CHECK_THAT(bench.convc_ok(check), contains(is_exact ? "identical bits" : "1 passed, 0 failed"));

  // A tensor's elements follow its name, and the initializers follow the nodes that name them too.
  const size_t name = model.rfind("pointwise3.weight_quantized");
  REQUIRE(name != std::string::npos);
  for (size_t i = name + 100; i < name + 1100; ++i) model.at(i) = static_cast<char>(~model.at(i));
  bench.write("net.onnx", model);
  const ProcessResult broken = bench.convc(check);
  CHECK(broken.status == 1);
  CHECK_THAT(broken.output, contains("the model changed"));
}

TEST_CASE("inspect draws a quantised model") {
  const Workbench bench;
  bench.convc_ok({"inspect", keyword_model(), "-o", "page"});
  CHECK_THAT(bench.read("page/index.html"), contains("QuantizeLinear") && contains("depthwise3"));
}

TEST_CASE("run lists the best classes of 8-bit scores", "[shared]") {
  if (skip_without_shared_dir()) return;
  const std::filesystem::path folder = shared_dir() / "cases/quantized/dscnn_kws_int8";
  const Words run{"run", folder / "model.onnx", "--input", folder / "test_data_set_0/input_0.pb", "--top",
                  "1"};
  CHECK_THAT(Workbench().convc_ok(run), contains("int8 1x12") && contains("class 11: 44\n"));
}

}  // namespace
}  // namespace convc::test
