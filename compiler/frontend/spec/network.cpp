// Each layer's full name is its path through blocks and repeats, which is also how PyTorch names its tensors.
#include "frontend/spec/network.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/limits.h"
#include "support/overloaded.h"
#include "support/spelling.h"

namespace convc::spec {
namespace {

Results build(const LayerKind& kind, const LayerCall& call) {
  return std::visit(Overloaded{[&](LayerKind::BuildOne one) { return Results{{{}, one(call)}}; },
                               [&](LayerKind::BuildSeveral several) { return several(call); }},
                    kind.build);
}

// As in Python, any number but 0 is true.
bool is_wanted(const Options& options) {
  const Field* condition = options.find("if");
  return condition == nullptr || (condition->is_number() ? condition->number() != 0 : condition->flag());
}

std::vector<Field> layer_items(const Field& layers) {
  if (!layers.is_list()) layers.fail_expected("a list", "start each layer's line with '- '");
  return layers.one_or_more();
}

// Whether a parameter stands for the value or for one of its keys, so that only a use can check it.
bool words_vary(const Field& value) {
  if (!value.is_map()) return value.uses_parameter();
  return std::ranges::any_of(value.entries(), [](const auto& entry) { return entry.first.uses_parameter(); });
}

const LayerKind& find_activation_kind(const Field& word) {
  if (const LayerKind* kind = find_layer_kind(word.text())) {
    if (kind->is_activation) return *kind;
    word.fail(fmt::format("{} cannot follow 'activation'", kind->name), "make it a layer of its own");
  }
  Words known;
  for (const LayerKind& kind : layer_kinds()) {
    if (kind.is_activation) known.push_back(kind.name);
  }
  word.fail_unknown("activation", known);
}

}  // namespace

Network::Kind Network::find_kind(const Field& word) const {
  if (const auto block = blocks_.find(word.text()); block != blocks_.end())
    return {nullptr, block->first, block->second.keys()};
  if (const LayerKind* layer = find_layer_kind(word.text())) return {layer, layer->name, layer->keys};
  Words known;
  for (const auto& [name, block] : blocks_) known.push_back(name);
  for (const LayerKind& layer : layer_kinds()) known.push_back(layer.name);
  word.fail_unknown("layer", known);
}

Options Network::Kind::read_options(const Entry& entry) const {
  return entry.options(layer != nullptr ? name : fmt::format("block '{}'", name), keys, common_keys());
}

void Network::Kind::read_first(const Field& first, Options& options) const {
  Words changeable = keys;
  changeable.emplace_back("activation");
  options.read(first, changeable);
}

const Field* Network::Kind::activation(const Options& options) const {
  // A block with a parameter of this name places its activations itself.
  if (layer == nullptr && std::ranges::count(keys, "activation") > 0) return nullptr;
  const Field* given = options.find("activation");
  const bool is_none =
      given == nullptr || given->is_null() || given->is_word("none") || given->is_word("linear");
  return is_none ? nullptr : given;
}

void Network::define(const std::string& name, const Results& results, const Field& place) {
  const Location where = place.where();
  const auto [earlier, is_new] = names_.try_emplace(name, Definition{results, where.line});
  if (!is_new) {
    throw Error(where, fmt::format("duplicate name '{}', first given on line {}", name, earlier->second.line),
                "give each input and layer a name of its own");
  }
  for (const auto& [part, value] : results) {
    place.spend(name.size() + part.size());
    // A block's parts are its layers, which have these names already.
    if (!part.empty())
      names_.try_emplace(fmt::format("{}.{}", name, part), Definition{{{{}, value}}, where.line});
  }
}

Results Network::look_up(const Field& names, const std::string& prefix) const {
  Results results;
  for (const Field& name : names.one_or_more()) {
    const auto found = names_.find(prefix + name.text());
    if (found == names_.end()) {
      Words known;
      for (const auto& [other, definition] : names_) {
        if (other.starts_with(prefix)) known.push_back(other.substr(prefix.size()));
      }
      std::string help = did_you_mean(name.text(), known);
      name.fail(fmt::format("'{}' names no input or earlier layer{}", name.text(),
                            prefix.empty() ? "" : " of this block"),
                help.empty() ? "only what stands above can be read: " + quoted_list(known, 8) : help);
    }
    const Results& named = found->second.results;
    name.spend(named.size());
    for (const Result& result : named)
      results.push_back({named.size() == 1 ? name.text() : result.part, result.value});
    if (std::ssize(results) > limits::nodes)
      name.fail(fmt::format("this list is past the limit of {} tensors", limits::nodes));
  }
  return results;
}

Results Network::add_layers(const Field& layers, Results inputs, const std::string& prefix) {
  for (const Field& item : layer_items(layers)) inputs = add_entry(Entry(item), std::move(inputs), prefix);
  return inputs;
}

Results Network::add_entry(const Entry& entry, Results inputs, const std::string& prefix) {
  const std::optional<Field> given_name = entry.find("name");
  std::string name = prefix + (given_name ? given_name->name() : entry.kind.text());
  if (!given_name) name += fmt::format("#{}", ++unnamed_[name]);
  if (const std::optional<Field> from = entry.find("from")) inputs = look_up(*from, prefix);

  Results results;
  if (const std::optional<Field> repeat = entry.find("repeat")) {
    const int64_t count = repeat->integer(1);
    if (count > limits::nodes)
      repeat->fail_expected(fmt::format("within the limit of {} nodes", limits::nodes));
    results = add_repeats(entry, name, std::move(inputs), count);
  } else {
    if (const std::optional<Field> first = entry.find("first"))
      first->fail("'first' is only for a layer with 'repeat'",
                  "add 'repeat', or move these keys into the layer");
    results = add_once(entry, name, inputs, 0);
  }
  define(name, results, given_name ? *given_name : entry.kind);
  return results;
}

Results Network::add_repeats(const Entry& entry, const std::string& name, Results inputs, int64_t count) {
  for (int64_t index = 0; index < count; ++index) {
    Entry numbered = entry;
    numbered.body = entry.body->with({{"index", entry.kind.of_number(static_cast<double>(index))}});
    const std::string numbered_name = fmt::format("{}.{}", name, index);
    inputs = add_once(numbered, numbered_name, inputs, index);
    define(numbered_name, inputs, entry.kind);
  }
  return inputs;
}

Results Network::add_once(const Entry& entry, const std::string& name, const Results& inputs, int64_t index) {
  if (++expanded_ > limits::nodes) {
    entry.kind.fail(fmt::format("the spec expands past the limit of {} nodes", limits::nodes),
                    "look at each 'repeat': those in nested blocks multiply");
  }
  const Kind kind = find_kind(entry.kind);
  Options options = kind.read_options(entry);
  if (const std::optional<Field> first = entry.find("first"); first && index == 0)
    kind.read_first(*first, options);
  entry.kind.spend(kind.keys.size() + inputs.size());
  if (!is_wanted(options)) return {{{}, inputs.front().value}};

  const auto layer = std::make_shared<const Layer>(Layer{name, kind.name, options.where()});
  environment_.builder.set_layer(layer);
  Results results = kind.layer != nullptr ? add_layer(*kind.layer, options, name, inputs)
                                          : add_block(entry, options, name, inputs, index);
  if (const Field* activation = kind.activation(options)) {
    environment_.builder.set_layer(layer);
    activate(*activation, name, results);
  }
  return results;
}

Results Network::add_block(const Entry& entry, const Options& options, const std::string& name,
                           const Results& inputs, int64_t index) {
  const std::string& kind = entry.kind.text();
  if (std::ranges::count(open_blocks_, kind) > 0) {
    entry.kind.fail(
        fmt::format("block '{}' is recursive: {} -> {}", kind, fmt::join(open_blocks_, " -> "), kind),
        "a block cannot use itself; 'repeat' applies one several times");
  }
  if (std::ssize(open_blocks_) >= limits::spec_depth) {
    entry.kind.fail(fmt::format("blocks are nested past the limit of {} deep", limits::spec_depth));
  }

  const Block& block = blocks_.at(kind);
  const std::string prefix = name + ".";
  if (!block.inputs) {
    define(prefix + "input", inputs, entry.kind);
  } else {
    const std::vector<Field> names = block.inputs->one_or_more();
    if (names.size() != inputs.size()) {
      entry.kind.fail(
          fmt::format("block '{}' takes {} inputs, but gets {}", kind, names.size(), inputs.size()),
          "list them in 'from'");
    }
    for (size_t i = 0; i < names.size(); ++i)
      define(prefix + names[i].text(), {{{}, inputs[i].value}}, names[i]);
  }

  const Shape shape = environment_.builder.shape(inputs.front().value);
  Parameters implicit{{"index", entry.kind.of_number(static_cast<double>(index))}};
  if (rank(shape) > 1) implicit.emplace("channels", entry.kind.of_number(static_cast<double>(shape[1])));

  open_blocks_.push_back(kind);
  const Results last = add_layers(block.layers.with(block.bind(options, implicit)), inputs, prefix);
  open_blocks_.pop_back();
  return block.outputs ? look_up(*block.outputs, prefix) : last;
}

Results Network::add_layer(const LayerKind& kind, const Options& options, const std::string& name,
                           const Results& inputs) {
  try {
    return build(kind, {environment_, name, options, inputs});
  } catch (const Error& error) {
    if (open_blocks_.empty()) throw;
    // One line of a block serves many layers.
    throw Error(error.where(), fmt::format("{} (in layer '{}')", error.what(), name), error.help());
  }
}

void Network::activate(const Field& activation, const std::string& name, Results& results) {
  const Entry entry(activation);
  const LayerKind& kind = find_activation_kind(entry.kind);
  const Options options = entry.options(kind.name, kind.keys, {});
  for (Result& result : results)
    result.value = build(kind, {environment_, name, options, {result}}).front().value;
}

void Network::check_blocks() const {
  for (const auto& [name, block] : blocks_) {
    if (block.layers.uses_parameter()) continue;
    for (const Field& item : layer_items(block.layers)) check_words(item);
  }
}

void Network::check_words(const Field& item) const {
  if (words_vary(item)) return;
  const Entry entry(item);
  const Kind kind = find_kind(entry.kind);
  entry.kind.spend(kind.keys.size());
  if (entry.body && words_vary(*entry.body)) return;
  Options options = kind.read_options(entry);
  if (const std::optional<Field> first = entry.find("first"); first && !words_vary(*first))
    kind.read_first(*first, options);

  const Field* activation = kind.activation(options);
  if (activation == nullptr || words_vary(*activation)) return;
  const Entry applied(*activation);
  const LayerKind& function = find_activation_kind(applied.kind);
  if (applied.body && !words_vary(*applied.body)) applied.options(function.name, function.keys, {});
}

}  // namespace convc::spec
