#include "frontend/onnx/dataflow.h"

#include <algorithm>
#include <functional>
#include <queue>

#include "support/error.h"

namespace convc::importer {
namespace {

std::set<std::string> names_from_outside(const Body& branch) {
  std::set<std::string> names = names_read(branch);
  for (const auto& [name, tensor] : branch.initializers) names.erase(name);
  for (const SourceNode& node : branch.nodes) {
    for (const std::string& output : node.outputs) names.erase(output);
  }
  return names;
}

// For each node, the positions of the nodes that it reads.
std::vector<std::set<size_t>> find_sources(const Body& body) {
  std::map<std::string, size_t> producers;
  for (size_t i = 0; i < body.nodes.size(); ++i) {
    for (const std::string& output : body.nodes[i].outputs) producers.emplace(output, i);
  }
  std::vector<std::set<size_t>> sources(body.nodes.size());
  for (size_t i = 0; i < body.nodes.size(); ++i) {
    for (const std::string& name : names_read(body.nodes[i])) {
      if (const auto found = producers.find(name); found != producers.end()) sources[i].insert(found->second);
    }
  }
  return sources;
}

// Each node that still waits does so for another, so following them for long enough ends inside a cycle.
size_t node_in_cycle(const std::vector<std::set<size_t>>& waits_for) {
  size_t node = std::ranges::find_if_not(waits_for, std::ranges::empty) - waits_for.begin();
  for (size_t step = 0; step < waits_for.size(); ++step) node = *waits_for[node].begin();
  return node;
}

}  // namespace

std::set<std::string> names_read(const SourceNode& node) {
  std::set<std::string> names(node.inputs.begin(), node.inputs.end());
  for (const auto& [name, value] : node.attributes) {
    if (const auto* branch = std::get_if<std::shared_ptr<const Body>>(&value)) {
      names.merge(names_from_outside(**branch));
    }
  }
  names.erase("");
  return names;
}

std::set<std::string> names_read(const Body& body) {
  std::set<std::string> names(body.outputs.begin(), body.outputs.end());
  for (const SourceNode& node : body.nodes) names.merge(names_read(node));
  return names;
}

std::vector<const SourceNode*> evaluation_order(const Body& body, const std::string& file) {
  std::vector<std::set<size_t>> waits_for = find_sources(body);
  std::vector<std::vector<size_t>> readers(body.nodes.size());
  std::priority_queue<size_t, std::vector<size_t>, std::greater<>> ready;
  for (size_t node = 0; node < body.nodes.size(); ++node) {
    for (const size_t source : waits_for[node]) readers[source].push_back(node);
    if (waits_for[node].empty()) ready.push(node);
  }

  std::vector<const SourceNode*> order;
  while (!ready.empty()) {
    const size_t node = ready.top();
    ready.pop();
    order.push_back(&body.nodes[node]);
    for (const size_t reader : readers[node]) {
      waits_for[reader].erase(node);
      if (waits_for[reader].empty()) ready.push(reader);
    }
  }
  if (order.size() < body.nodes.size()) {
    throw Error({.file = file, .node = body.nodes[node_in_cycle(waits_for)].name},
                "the graph has a cycle: this node depends on its own output");
  }
  return order;
}

}  // namespace convc::importer
