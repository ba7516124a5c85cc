// Specs from text, and the files that go with them.
#pragma once

#include <string>
#include <vector>

#include "frontend/model.h"
#include "graph/reference/reference.h"
#include "tests/support/test_files.h"

namespace convc::test {

using Floats = std::vector<float>;

inline Graph load_text(const Scratch& folder, const std::string& text, const LoadOptions& options = {}) {
  Graph graph = load_model(folder.write("spec.yaml", text), options).graph;
  verify(graph, "the spec");
  return graph;
}

inline Graph load_text(const std::string& text, const LoadOptions& options = {}) {
  return load_text(Scratch(), text, options);
}

inline Floats values_of(const Tensor& tensor) {
  Floats values(tensor.size());
  for (int64_t i = 0; i < tensor.size(); ++i) values[i] = static_cast<float>(tensor.at(i));
  return values;
}

// Through the reference, with the values of each input in a flat list.
inline std::vector<Tensor> run_on(const Graph& graph, const std::vector<Floats>& values) {
  ensure(values.size() == graph.inputs.size(), "a test gives each input");
  std::vector<Tensor> inputs;
  for (const GraphPort& input : graph.inputs) {
    const Floats& given = values[inputs.size()];
    Tensor& tensor = inputs.emplace_back(input.port.type, input.port.shape);
    ensure(std::ssize(given) == tensor.size(), "a test gives each element");
    for (int64_t i = 0; i < tensor.size(); ++i) tensor.set(i, given[i]);
  }
  return reference::run(graph, inputs);
}

}  // namespace convc::test
