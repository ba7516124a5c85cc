// Reads the lists that make a spec large, such as `[[0.5, -1], [2, 1e-3]]`, in far less time and memory than
// yaml-cpp takes. A plain list holds only brackets, commas, spaces and bare words. It stays text in the tree,
// and its items become nodes one at a time, as they are read.
#pragma once

#include <string_view>
#include <vector>

#include "frontend/spec/yaml.h"

namespace convc::spec {

struct PlainList {
  int begin = 0;   // the position of its `[`
  int end = 0;     // just past its `]`
  int values = 1;  // itself and all that it holds
  int depth = 1;
};

// The outermost ones, in order. Only a YAML parser can tell whether one is really a part of some longer text.
std::vector<PlainList> find_plain_lists(std::string_view text);

// The node for the first list in `text`, which must be plain. `text` starts at this line and column.
YamlNode plain_list_node(std::string_view text, int line, int column);

// Gives the items of any list in turn, plain or not. The list must outlive it.
class ItemReader {
 public:
  explicit ItemReader(const YamlNode& list);
  YamlPointer next();  // null after the last

 private:
  void skip(size_t bytes);

  const YamlNode& list_;
  size_t given_ = 0;
  std::string_view rest_;  // of a plain list
  int line_;
  int column_;
};

}  // namespace convc::spec
