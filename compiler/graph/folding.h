// Computes constants from other constants, within limits that are checked before any of the work is done.
#pragma once

#include <map>
#include <memory>

#include "graph/graph.h"

namespace convc {

// What a constant holds while its elements are not known.
std::shared_ptr<const Tensor> hollow_tensor();

class Folder {
 public:
  // Makes the node's output a constant. Throws an Error if that, with those before it, takes too much memory
  // or arithmetic.
  void fold(Graph& graph, Node node, const Location& where);

  // From now on, a result stays hollow until `compute` asks for it, or for one that follows from it.
  void postpone() { postpones_ = true; }
  void compute(Graph& graph, ValueId value);
  void resume(Graph& graph);  // drops the results that were never asked for

 private:
  void spend(const Graph& graph, const Node& node, const Location& where);

  bool postpones_ = false;
  std::map<ValueId, Node> waiting_;
  int64_t bytes_ = 0;
  double steps_ = 0;
};

}  // namespace convc
