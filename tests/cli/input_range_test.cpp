// An input file must fit the type that the model declares, even where the port's type is wider.
#include <string>

#include "frontend/files/tensor_file.h"
#include "tests/cli/workbench.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

TEST_CASE("a value outside the range of an int16 input is rejected") {
  const Workbench bench;
  const Words run{
      "run", source_dir() / "tests/files/samples/int16_image.onnx", "--backend", "reference", "-i", "x.npy"};
  const auto write_input = [&](double value) {
    Tensor tensor(DType::Int32, {1, 1, 1, 1});
    tensor.set(0, value);
    bench.write("x.npy", encode_tensor_file("x.npy", tensor, {"x"}));
  };
  write_input(32767);
  CHECK_THAT(bench.convc_ok(run), contains("32767"));
  write_input(40000);
  CHECK_THAT(bench.convc_refuses(run), contains("the value 40000 does not fit input 'x' of type int16"));
}

}  // namespace
}  // namespace convc::test
