// The top level of a spec: its keys, and the order in which the rest is read.
#include "frontend/spec/spec.h"

#include <set>

#include <fmt/core.h>

#include "frontend/spec/ports.h"
#include "support/files.h"
#include "support/limits.h"

namespace convc::spec {
namespace {

Options read_top_level(const Field& root) {
  if (root.is_null()) root.fail("the spec is empty, or all comments", "docs/spec.md starts with an example");
  if (!root.is_map())
    root.fail_expected("a map with 'inputs' and 'layers'", "docs/spec.md starts with an example");
  Options spec("the spec", root.where());
  spec.read(root,
            {"name", "inputs", "layers", "outputs", "blocks", "weights", "ignore_weights", "convention"});
  return spec;
}

Convention read_convention(const Options& spec) {
  const Field* word = spec.find("convention");
  if (word == nullptr) return Convention::PyTorch;
  return word->choice<Convention>({{"pytorch", Convention::PyTorch}, {"keras", Convention::Keras}});
}

// Gives nothing for a draft that left weights out.
std::optional<Model> read_model(const Field& root, const std::filesystem::path& file,
                                const LoadOptions& options, Pass pass) {
  const Options spec = read_top_level(root);
  const Field* name = spec.find("name");
  Graph graph{.name = name != nullptr ? name->name() : file.stem().string()};
  GraphBuilder builder(graph);
  SpecFiles files{file.parent_path(), {file}};
  const Convention convention = read_convention(spec);
  Weights weights(spec, convention, files, builder, options.random_weights, pass);
  Network network({builder, weights, files, convention}, read_blocks(spec));

  const Results inputs = add_inputs(spec.at("inputs"), options, builder, network);
  network.check_blocks();
  const Field& layers = spec.at("layers");
  const Results last = network.add_layers(layers, inputs);
  if (const Field* outputs = spec.find("outputs")) {
    add_listed_outputs(*outputs, network, builder, graph);
  } else {
    add_default_outputs(layers, last, builder);
  }
  weights.finish();
  if (weights.is_hollow()) return std::nullopt;

  std::set<std::filesystem::path> seen;
  std::erase_if(files.read, [&](const std::filesystem::path& read) { return !seen.insert(read).second; });
  return Model{std::move(graph), std::move(files.read)};
}

}  // namespace
}  // namespace convc::spec

namespace convc {

Model load_spec(const std::filesystem::path& file, const LoadOptions& options) {
  using namespace spec;
  const int64_t bytes = size_of_file(file);
  if (bytes > limits::spec_bytes) {
    throw Error(
        {.file = file.string()},
        fmt::format("the spec has {} bytes, past the limit of {} MB", bytes, limits::spec_bytes >> 20),
        "keep large weights in a .safetensors or .npy file");
  }
  const YamlPointer tree = parse_yaml(read_file(file), file.string());
  const auto read = [&](Pass pass) {
    return read_model(Field::root(tree, file.string(), bytes), file, options, pass);
  };
  std::optional<Model> draft = read(Pass::Draft);
  return draft ? std::move(*draft) : read(Pass::Whole).value();
}

}  // namespace convc
