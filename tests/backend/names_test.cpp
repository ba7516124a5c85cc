// Names of things in the model, and of targets.
#include "backend/names.h"

#include "backend/target.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

TEST_CASE("a file's stem becomes an identifier", "[backend]") {
  CHECK(make_identifier("lenet") == "lenet");
  CHECK(make_identifier("MyNet-v2.1") == "MyNet_v2_1");
  CHECK(make_identifier("3d net") == "n3d_net");
  CHECK(make_identifier("__a__b__") == "a_b");
  CHECK(make_identifier("modèle") == "mod_le");
  CHECK(make_identifier("模型") == "net");
}

TEST_CASE("identifiers in a scope are unique, and no keyword or macro", "[backend]") {
  Names names;
  names.reserve("taken");
  const std::vector<std::pair<std::string, std::string>> rows = {
      {"/conv1/Conv", "conv1_conv"},
      {"conv1.conv", "conv1_conv_2"},
      {"conv1_conv_2", "conv1_conv_2_2"},
      {"CONV1 CONV", "conv1_conv_3"},
      {"taken", "taken_2"},
      {"int", "int_2"},
      {"linux", "linux_2"},
      {"NULL", "null"},
      {"size_t", "size_t_2"},
      {"", "layer"},
      {"?", "layer_2"},
      {std::string(1000, 'a') + "z", std::string(47, 'a') + "z"},
  };
  for (const auto& [text, identifier] : rows) CHECK(names.add(text, "layer") == identifier);
}

TEST_CASE("text cannot leave a comment", "[backend]") {
  CHECK(comment_text("/conv1/Conv 3x3 (a * b)?") == "/conv1/Conv 3x3 (a * b)?");
  CHECK(comment_text("*/ /*") == R"(*\x2F /\x2A)");
  CHECK(comment_text("a\nb\\") == R"(a\x0Ab\x5C)");
  CHECK(comment_text("?\?/") == R"(?\x3F/)");
  CHECK(comment_text("é") == R"(\xC3\xA9)");
}

TEST_CASE("a target's registers follow from its features", "[backend]") {
  struct Row {
    std::string name;
    std::string triple;
    int lanes;
    int registers;
    bool has_fma;
    int64_t l2_kilobytes;
  };
  const std::string x86 = "x86_64-unknown-linux-gnu";
  const std::string arm = "aarch64-unknown-linux-gnu";
  const Row row = GENERATE_COPY(values<Row>({
      {"x86-64", x86, 4, 16, false, 512},
      {"sandybridge", x86, 8, 16, false, 512},
      {"x86-64-v3", x86, 8, 16, true, 512},
      {"x86-64-v4", x86, 16, 32, true, 1024},
      {"znver4", x86, 16, 32, true, 1024},
      {"aarch64", arm, 4, 24, true, 512},
      {"cortex-a76", arm, 4, 24, true, 512},
      {"aarch64-linux-gnu", arm, 4, 24, true, 512},
      {"x86_64-linux-gnu:haswell", x86, 8, 16, true, 512},
      {"riscv64-linux-gnu", "riscv64-unknown-linux-gnu", 1, 16, false, 512},
  }));
  INFO(row.name);
  const Target target = resolve_target(row.name);
  CHECK(target.name == row.name);
  CHECK(target.triple == row.triple);
  CHECK(target.lanes == row.lanes);
  CHECK(target.registers == row.registers);
  CHECK(target.has_fma == row.has_fma);
  CHECK(target.l2_bytes == row.l2_kilobytes * 1024);
}

TEST_CASE("native and generic run here", "[backend]") {
  CHECK(resolve_target("native").name != "native");
  CHECK(runs_on_host(resolve_target("native")));
  CHECK(resolve_target("generic").lanes == 1);
  CHECK(runs_on_host(resolve_target("generic")));
}

TEST_CASE("code with other pointers or another system's calls does not run here", "[backend]") {
  const std::string name =
      GENERATE("x86_64-linux-gnux32", "x86_64-pc-windows-elf", "aarch64-linux-gnu_ilp32");
  CHECK_FALSE(runs_on_host(resolve_target(name)));
}

TEST_CASE("other target names are refused", "[backend]") {
  const std::string name =
      GENERATE("", "x86-64-v9", "help", "pentium4", "nvptx64", "aarch64_be", "aarch64:haswell", "x86_64-\"",
               "powerpc64le-ibm-aix", "aarch64-linux-wasm", "wasm32-unknown-unknown-elf", "armv7-pc-windows",
               "thumbv7-unknown-uefi");
  CHECK_THROWS_WITH(resolve_target(name), "unknown target '" + name + "'");
}

}  // namespace
}  // namespace convc::test
