// What an import asks of the model's constants. They are computed only when the whole model has been walked,
// so that whatever is wrong with it shows before the time and the memory are spent.
#pragma once

#include <map>
#include <span>
#include <string>

#include "graph/builder.h"

namespace convc::importer {

// An Error points at the layer that the builder was on when the constant was used.
class ConstantUses {
 public:
  explicit ConstantUses(GraphBuilder& builder);

  // Call before a table of indices or taps is made. Throws an Error if there are too many in all.
  void reserve_table(int64_t entries);

  // `subject` begins the message, as in "Conv: the bias", and `name` is the tensor's.
  void require_finite(ValueId value, std::string subject, std::string name);

  // Checks the limit on weights, computes the constants that the nodes and outputs read, and checks those.
  void finish(std::span<const ValueId> outputs);

 private:
  struct Weights {
    Location where;
    std::string subject;
    std::string name;
  };

  GraphBuilder& builder_;
  size_t first_node_;  // an embedded model has others before it
  int64_t table_entries_ = 0;
  std::map<ValueId, Weights> weights_;
};

}  // namespace convc::importer
