#include "frontend/onnx/support_check.h"

#include <map>

#include <fmt/core.h>

#include "frontend/onnx/dataflow.h"
#include "frontend/onnx/operator.h"
#include "support/spelling.h"

namespace convc::importer {
namespace {

std::string spell(const Attribute& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return *text;
  if (const auto* integer = std::get_if<int64_t>(&value)) return std::to_string(*integer);
  return "a value of another kind";
}

// What to tell the user, if the operator does not take this attribute or this value of it.
std::optional<std::string> attribute_gap(const Operator& op, const std::string& name,
                                         const Attribute& value) {
  for (const std::string_view rule : op.attributes) {
    if (rule == name) return std::nullopt;
    if (!rule.starts_with(name + "=")) continue;
    const std::string choices = fmt::format("|{}|", rule.substr(name.size() + 1));
    const std::string choice = spell(value);
    if (choice.find('|') == std::string::npos && choices.find("|" + choice + "|") != std::string::npos) {
      return std::nullopt;
    }
    return fmt::format("{} with {} = {}", op.name, name, choice);
  }
  return fmt::format("{} with attribute '{}'", op.name, name);
}

std::vector<std::string> find_gaps(const SourceNode& node, const std::set<std::string>& used) {
  const Operator* op = find_operator(node.op);
  if (op == nullptr) return {"operator " + node.op};

  std::vector<std::string> gaps;
  for (const auto& [name, value] : node.attributes) {
    if (const auto gap = attribute_gap(*op, name, value)) gaps.push_back(*gap);
  }
  if (std::ssize(node.inputs) > op->most_inputs) {
    gaps.push_back(fmt::format("{} with {} inputs", op->name, node.inputs.size()));
  }
  if (std::holds_alternative<Operator::FirstOutput>(op->translate) ||
      std::holds_alternative<Operator::TypedOutput>(op->translate)) {
    for (size_t i = 1; i < node.outputs.size(); ++i) {
      if (used.contains(node.outputs[i])) gaps.push_back(fmt::format("output {} of {}", i, op->name));
    }
  }
  return gaps;
}

}  // namespace

void check_support(const Body& body, const std::string& file) {
  const std::set<std::string> used = names_read(body);
  std::map<std::string, std::vector<std::string>> nodes_by_gap;
  for (const SourceNode& node : body.nodes) {
    for (const std::string& gap : find_gaps(node, used)) nodes_by_gap[gap].push_back(node.name);
  }
  if (nodes_by_gap.empty()) return;

  std::string message = "the model uses what convc does not support:";
  const char* help = "docs/onnx.md lists what is supported, and shows how to cut a model before a node";
  for (const auto& [gap, nodes] : nodes_by_gap) {
    message +=
        fmt::format("\n  {}, in {} {}", gap, nodes.size() == 1 ? "node" : "nodes", quoted_list(nodes, 5));
  }
  throw Error({.file = file}, message, help);
}

}  // namespace convc::importer
