// Which nodes of a body read which names, and so the order to translate them in.
#pragma once

#include <set>
#include <string>

#include "frontend/onnx/document.h"

namespace convc::importer {

// The names that a node reads, those that its branches take from outside included.
std::set<std::string> names_read(const SourceNode& node);

// The names that a body's nodes read or that it returns.
std::set<std::string> names_read(const Body& body);

// Each node after those that it reads, and otherwise in the file's order. ONNX demands that order of a file,
// but graph editors do not all keep it. Throws an Error for a cycle.
std::vector<const SourceNode*> evaluation_order(const Body& body, const std::string& file);

}  // namespace convc::importer
