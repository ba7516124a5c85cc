// Reads an output as the scores of classes.
#pragma once

#include <string>
#include <vector>

#include "graph/graph.h"

namespace convc {

// Scores are floats or 8-bit integers along one axis, with every other axis of size 1.
// But 1x1xN is taken for a signal, unless there are N labels.
bool has_classes(const Port& port, const std::vector<std::string>& labels);

// One label on each line. Throws an Error unless some output has as many classes.
std::vector<std::string> read_class_labels(const std::string& file, const Graph& graph);

// The best first. A NaN ranks first, where it is seen. Among equals, so does the lower class.
std::vector<size_t> top_classes(const Tensor& scores, size_t most);

}  // namespace convc
