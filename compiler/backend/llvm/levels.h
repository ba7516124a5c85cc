// Joins the versions of a network for several CPU levels. Each public function calls its version for the
// highest level that the CPU has.
#pragma once

#include <map>
#include <string>
#include <vector>

#include <llvm/IR/Module.h>

#include "support/target.h"

namespace convc::llvm_backend {

class Levels {
 public:
  Levels(llvm::Module& module, std::string network) : module_(module), network_(std::move(network)) {}

  // Takes the functions that were defined since the last call as the version for this level, and frees their
  // names for the next. The baseline comes first, and the others in ascending order.
  void adopt(const Target& level);

  // Defines each function that the versions had exported.
  void add_dispatchers();

 private:
  llvm::Function* add_level_finder();

  llvm::Module& module_;
  std::string network_;
  std::vector<std::string> features_;                             // that each level needs
  std::map<std::string, std::vector<llvm::Function*>> versions_;  // by public name, then by level
  llvm::DenseSet<const llvm::Function*> adopted_;
};

}  // namespace convc::llvm_backend
