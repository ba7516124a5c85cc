#include "frontend/onnx/operator.h"

#include <map>

#include "frontend/onnx/import.h"

namespace convc::importer {
namespace {

using Table = std::map<std::string_view, Operator>;

Table make_table() {
  Table table;
  for (const auto rows :
       {activation_operators, arithmetic_operators, constant_operators, convolution_operators,
        indexing_operators, matrix_operators, normalization_operators, quantized_operators,
        reduction_operators, reshaping_operators, resizing_operators}) {
    for (const Operator& row : rows()) ensure(table.emplace(row.name, row).second, "an operator has one row");
  }
  return table;
}

const Table& table() {
  static const Table operators = make_table();
  return operators;
}

}  // namespace

const Operator* find_operator(std::string_view name) {
  const auto found = table().find(name);
  return found == table().end() ? nullptr : &found->second;
}

}  // namespace convc::importer

std::vector<std::string> convc::onnx_operators() {
  std::vector<std::string> names;
  for (const auto& [name, row] : importer::table()) names.emplace_back(name);
  return names;
}
