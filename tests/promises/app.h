// A network linked with programs/checks.c, as an app would link it.
#pragma once

#include <string>
#include <vector>

#include "backend/emit.h"
#include "lower/compile.h"
#include "tests/property/draft.h"
#include "tests/support/test_files.h"

namespace convc::test {

using Words = std::vector<std::string>;

// The spec, by its path in the source tree, with seeded weights and inputs.
Example example_of(const std::string& spec);

// medley.yaml, with token ids far outside their table.
Example medley();

struct Recipe {
  CompileOptions options;
  std::vector<GeneratedFile> (*emit)(const loop::Program&, const Target&) = emit_object;
  std::string compiler = "gcc";  // a C compiler's name, so that no C++ library is linked
  Words flags = {"-O2"};
  Words emulator;
  std::string llvm_attribute;  // if set, every function of net.ll gets it
};

class App : public Scratch {
 public:
  // Builds net.o and the program, and holds the outputs of one plain call to the reference.
  App(const Example& example, Recipe recipe);

  // These fail the test unless the program succeeds with nothing on standard error. They return its output.
  std::string check(const std::string& name, int64_t calls = 1) const;
  std::string succeed(const Words& command) const;

  // Makes the plain call again under another emulator, or under none. Returns the bytes of the outputs.
  std::string record(Words emulator);

 private:
  void build(const loop::Program& program) const;

  Recipe recipe_;
  size_t input_count_;
  std::vector<Tensor> wanted_;
};

}  // namespace convc::test
