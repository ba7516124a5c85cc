// Inputs with no elements, such as the cache that a streaming export passes to its first call.
#include <array>
#include <cstddef>
#include <vector>

#include "backend/target.h"
#include "tests/onnx/model_file.h"
#include "tests/support/catch.h"
#include "tools/runner.h"

namespace convc::test {
namespace {

TEST_CASE("an empty input or output takes a null pointer", "[onnx]") {
  ModelFile model;
  model.input("before", {1, 0}).input("x", {1, 2}).input("after", {1, 0});
  model.node("Concat", {"before", "x", "after"}, {"joined"}, {{"axis", 1}}).node("Neg", {"joined"}, {"y"});
  model.node("Relu", {"after"}, {"cache"}).merge("graph { output { name: 'cache' } }");
  const Target target = resolve_target("native");
  const loop::Program program = compile(model.load().graph, {.target = target});
  REQUIRE(program.inputs.size() == 3);
  CHECK(program.outputs[1].shape == Shape{1, 0});

  const Floats x{3, -4};
  Floats y(2);
  std::vector<std::byte> workspace(program.workspace_bytes());
  load_executable(program, target, GENERATE(Backend::Llvm, Backend::Cpp))
      ->run(std::array<const void*, 3>{nullptr, x.data(), nullptr}, std::array<void*, 2>{y.data(), nullptr},
            workspace.data());
  CHECK(y == Floats{-3, 4});
}

TEST_CASE("a stream accepts an empty input", "[onnx]") {
  ModelFile model;
  model.input("cache", {1, 1, 0}).input("x", {1, 1, 4}).floats("taps", {1, 1, 2}, {1, 10});
  model.node("Concat", {"cache", "x"}, {"joined"}, {{"axis", 2}});
  model.node("Conv", {"joined", "taps"}, {"y"}, {{"pads", Ints{1, 0}}});
  const Runner run = make_runner(model.load().graph, GENERATE(Backend::Llvm, Backend::Cpp),
                                 {.target = resolve_target("native"), .stream_frames = 2});
  const std::vector inputs{Tensor(DType::Float32, {1, 1, 0}),
                           Tensor::of_floats({1, 1, 4}, Floats{1, 2, 3, 4})};
  CHECK(to_array(run(inputs)[0]) == Array{{1, 1, 4}, {10, 21, 32, 43}});
}

TEST_CASE("a sum over an empty input is zero", "[onnx]") {
  ModelFile model;
  model.input("x", {2}, {3, 4}).input("left", {2, 0}).input("right", {0, 2}).integers("axes", {1}, {1});
  SECTION("ReduceSum") {
    model.node("ReduceSum", {"left", "axes"}, {"sums"});
  }
  SECTION("MatMul") {
    model.node("MatMul", {"left", "right"}, {"sums"});
  }
  SECTION("Gemm") {
    model.node("Gemm", {"left", "right"}, {"sums"});
  }
  CHECK(model.node("Add", {"x", "sums"}, {"y"}).run() == Array{{2, 2}, {3, 4, 3, 4}});
}

TEST_CASE("--shape gives a size to an axis that is declared as 0, and 0 to an open axis", "[onnx]") {
  ModelFile model;
  model.input("fixed", {1, 0}).input("open", {1, -1}).input("x", {1, 2});
  model.node("Concat", {"fixed", "open", "x"}, {"y"}, {{"axis", 1}});
  CHECK(model.load({.shapes = {{"fixed", {1, 5}}, {"open", {1, 0}}}}).graph.outputs[0].port.shape ==
        Shape{1, 7});
}

TEST_CASE("an axis of 0 is open if every input would be empty", "[onnx]") {
  CHECK(ModelFile().input("x", {0, 3}).node("Relu", {"x"}, {"y"}).load().graph.inputs[0].port.shape ==
        Shape{1, 3});
  CHECK_THAT(ModelFile().input("x", {1, 0}).node("Relu", {"x"}, {"y"}).error(),
             contains("--shape x=1x<size>"));
}

}  // namespace
}  // namespace convc::test
