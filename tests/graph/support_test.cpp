// Tensors, their comparison, and the general helpers that the graph's users share.
#include "support/files.h"
#include "support/spelling.h"
#include "tests/graph/net.h"
#include "tests/support/test_files.h"

namespace convc::test {
namespace {

TEST_CASE("storing into an integer type drops the fraction and saturates") {
  const Values values{-1e30, -2.7, 0, 2.7, 1e30};
  CHECK(tensor({5}, values, DType::UInt8).integers() == Shape{0, 0, 0, 2, 255});
  CHECK(tensor({5}, values, DType::Int8).integers() == Shape{-128, -2, 0, 2, 127});
  CHECK(tensor({5}, values, DType::Int32).integers() == Shape{-2147483648, -2, 0, 2, 2147483647});
  CHECK(tensor({5}, values, DType::Int64).integers() == Shape{INT64_MIN, -2, 0, 2, INT64_MAX});
  CHECK(tensor({5}, values, DType::Bool).integers() == Shape{1, 1, 0, 1, 1});
}

TEST_CASE("the tolerance scales with the largest finite expected value") {
  struct Row {
    Values got, want;
    bool passes;
  };
  const Row each = GENERATE(values<Row>({
      {{-100, 0.009}, {-100, 0}, true},
      {{-100, 0.011}, {-100, 0}, false},
      {{9e-7}, {0}, true},
      {{2e-6}, {0}, false},
      {{nan, inf, -inf}, {nan, inf, -inf}, true},
      {{inf, 2}, {inf, 1}, false},
      {{nan}, {1}, false},
      {{1}, {nan}, false},
      {{-inf}, {inf}, false},
      {{nan}, {inf}, false},
      {{1, 1}, {1}, false},
  }));
  CAPTURE(each.got, each.want);
  CHECK(compare(row(each.got), row(each.want)).passed() == each.passes);
}

TEST_CASE("a comparison names the worst element") {
  const Tensor want = counting({2, 3});
  const Tensor got = tensor({2, 3}, {1, 2.25, 3, 4.5, 5, 6});
  CHECK(to_string(compare(got, want)) ==
        "2 elements exceed their limits; the largest ratio of error to limit is at [1, 0]: expected 4, "
        "actual 4.5, error 0.5, limit 0.000601");
  CHECK(to_string(compare(got, want, {.relative = 0, .absolute = 1})) ==
        "nearest to its limit: error 0.5, limit 1");
  CHECK(to_string(compare(counting({2, 3}, DType::Int8), want)) == "expected float32 2x3, actual int8 2x3");
}

TEST_CASE("the nearest known word") {
  const std::vector<std::string> known{"kernel", "stride", "filters", "relu", "relu6", "from"};
  CHECK(nearest_word("strides", known) == "stride");
  CHECK(nearest_word("KERNAL", known) == "kernel");
  CHECK(nearest_word("form", known) == "from");
  CHECK(nearest_word("rellu6", known) == "relu6");
  CHECK(!nearest_word("padding", known));
  CHECK(!nearest_word("", known));
  CHECK(did_you_mean("filter", known) == "did you mean 'filters'?");
  CHECK(did_you_mean("groups", known).empty());
}

TEST_CASE("whole files in a temporary folder") {
  const std::string bytes("a\r\n\0\xff", 5);
  std::filesystem::path folder;
  {
    const Scratch scratch;
    folder = scratch.path();
    CHECK(read_file(scratch.write("deep/er.bin", bytes)) == bytes);
    CHECK(read_file(scratch.write("empty", "")).empty());
    CHECK_THROWS_WITH(read_file(folder / "absent"), "cannot read the file: No such file or directory");
    CHECK_THROWS_WITH(read_file(folder), "cannot read the file: Is a directory");
    CHECK_THROWS_WITH(write_file(folder / "absent/file", ""),
                      "cannot write the file: No such file or directory");
    CHECK_THROWS_AS(TemporaryDirectory(folder / "absent"), Error);
  }
  CHECK(!std::filesystem::exists(folder));
}

}  // namespace
}  // namespace convc::test
