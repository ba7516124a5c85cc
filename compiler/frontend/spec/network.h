// Walks a spec's list of layers: wires them by name, and unfolds blocks and repeats.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "frontend/spec/blocks.h"
#include "frontend/spec/entry.h"
#include "frontend/spec/layer.h"

namespace convc::spec {

class Network {
 public:
  Network(const Environment& environment, Blocks blocks)
      : environment_(environment), blocks_(std::move(blocks)) {}

  void define(const std::string& name, const Results& results, const Field& place);

  // `prefix` is the path of the block that the names stand in, with its dot: "layer1.0.".
  Results look_up(const Field& names, const std::string& prefix = {}) const;

  // Gives the last layer's results.
  Results add_layers(const Field& layers, Results inputs, const std::string& prefix = {});

  // Checks the kinds and the keys in every block, so also in those that nothing has used.
  void check_blocks() const;

 private:
  struct Definition {
    Results results;
    int line = 0;
  };

  // What an entry's kind names: a kind of layer, or else a block.
  struct Kind {
    const LayerKind* layer = nullptr;
    std::string name;
    Words keys;

    Options read_options(const Entry& entry) const;
    void read_first(const Field& first, Options& options) const;
    const Field* activation(const Options& options) const;  // the one to apply to its results, or null
  };

  Kind find_kind(const Field& word) const;
  void check_words(const Field& item) const;
  Results add_entry(const Entry& entry, Results inputs, const std::string& prefix);
  Results add_repeats(const Entry& entry, const std::string& name, Results inputs, int64_t count);
  Results add_once(const Entry& entry, const std::string& name, const Results& inputs, int64_t index);
  Results add_block(const Entry& entry, const Options& options, const std::string& name,
                    const Results& inputs, int64_t index);
  Results add_layer(const LayerKind& kind, const Options& options, const std::string& name,
                    const Results& inputs);
  void activate(const Field& activation, const std::string& name, Results& results);

  Environment environment_;
  Blocks blocks_;
  std::map<std::string, Definition> names_;
  std::map<std::string, int> unnamed_;  // how many layers have had to be named, by prefix and kind
  Words open_blocks_;
  int64_t expanded_ = 0;
};

}  // namespace convc::spec
