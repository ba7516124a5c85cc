// Builds the tree from yaml-cpp's events. Its own tree would accept duplicate keys, and aliases without end.
//
// yaml-cpp does not see the insides of plain lists, which are blanked out first. It must then report each of
// them as a list, in its place. If it does not, it is given the text as it was.
#include "frontend/spec/yaml.h"

#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <sstream>
#include <utility>

#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>

#include "frontend/spec/plain_list.h"
#include "support/error.h"
#include "support/limits.h"

namespace convc::spec {
namespace {

using Kind = YamlNode::Kind;

// A node, with the size that it would have if its aliases were written out.
struct Subtree {
  YamlPointer node;
  int64_t values = 1;
  int64_t depth = 0;
};

// A list or a map that has not ended yet.
struct Collection {
  YamlNode node;
  YAML::anchor_t anchor = YAML::NullAnchor;
  int64_t values = 1;
  int64_t depth = 1;
  std::map<std::string_view, int> key_lines;
};

// What was blanked out as a list may have been a part of a name, or of other text.
struct MistakenList : std::exception {};

[[noreturn]] void refuse_depth(const Location& where) {
  throw Error(where, fmt::format("the spec is nested past the limit of {} deep", limits::spec_depth),
              "look for brackets that are not closed");
}

class TreeBuilder final : public YAML::EventHandler {
 public:
  TreeBuilder(std::string file, std::string_view text, std::span<const PlainList> blanked)
      : file_(std::move(file)), text_(text), blanked_(blanked) {}

  YamlPointer finish() const {
    if (!blanked_.empty()) throw MistakenList();
    if (open_quote_) {
      throw Error(*open_quote_, "this text runs on to the end of the spec, or ends in a space",
                  "close its quote right after it");
    }
    return root_;
  }

  void OnDocumentStart(const YAML::Mark& mark) override {
    // One more, left empty, is only a closing `---`.
    if (++documents_ > 2) refuse_second_document(at(mark));
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    YamlNode node = start(Kind::Null, mark);
    // yaml-cpp marks a missing value at whatever follows it, so its key is the better place.
    if (!open_.empty() && awaits_value(open_.back().node)) {
      node.line = open_.back().node.keys.back()->line;
      node.column = open_.back().node.keys.back()->column;
    }
    add({std::make_shared<YamlNode>(std::move(node))}, anchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    if (!blanked_.empty() && value.find('[') != std::string::npos) throw MistakenList();
    if (value.size() > longest_scalar) {
      throw Error(at(mark),
                  fmt::format("this text has {} bytes, past the limit of {}", value.size(), longest_scalar),
                  "look for a quote that is not closed, or a list without its commas");
    }
    YamlNode node = start(Kind::Scalar, mark, tag);
    node.text = value;
    node.quoted = tag == "!";
    const bool ends_in_space = value.ends_with(' ') || value.ends_with('\n');
    open_quote_ = node.quoted && ends_in_space ? std::optional(at(mark)) : std::nullopt;
    add({std::make_shared<YamlNode>(std::move(node))}, anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end())
      throw Error(at(mark), "this alias stands inside the value that it names", "move it after that value");
    aliased_values_ += found->second.values;
    if (aliased_values_ > limits::spec_aliased_values) {
      throw Error(at(mark),
                  fmt::format("aliases expand past the limit of {} values", limits::spec_aliased_values),
                  "repeat layers with a block, and keep large weights in a file");
    }
    check_depth(found->second.depth, mark);
    add(found->second, YAML::NullAnchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    Collection list{start(Kind::List, mark, tag), anchor};
    if (style == YAML::EmitterStyle::Flow) restore_if_blanked(list, mark);
    check_depth(list.depth, mark);
    open_.push_back(std::move(list));
  }
  void OnSequenceEnd() override { close(); }

  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value) override {
    check_depth(1, mark);
    open_.push_back({start(Kind::Map, mark, tag), anchor});
  }
  void OnMapEnd() override {
    merge(open_.back());
    close();
  }

 private:
  static bool awaits_value(const YamlNode& node) { return node.keys.size() > node.items.size(); }

  [[noreturn]] static void refuse_second_document(const Location& where) {
    throw Error(where, "a second YAML document starts here", "a spec is one document");
  }

  Location at(const YAML::Mark& mark) const { return {file_, mark.line + 1, mark.column + 1}; }
  Location at(const YamlNode& node) const { return {file_, node.line, node.column}; }

  YamlNode start(Kind kind, const YAML::Mark& mark, const std::string& tag = {}) const {
    if (tag.size() > 1 && !tag.starts_with("tag:yaml.org,2002:")) {
      throw Error(at(mark), fmt::format("the YAML tag '{}' means nothing in a spec", tag), "remove it");
    }
    return {.kind = kind, .line = mark.line + 1, .column = mark.column + 1};
  }

  // The mark is at the list's anchor, if it has one.
  void restore_if_blanked(Collection& list, const YAML::Mark& mark) {
    if (blanked_.empty() || std::cmp_not_equal(text_.find('[', mark.pos), blanked_.front().begin)) return;
    list.node = plain_list_node(text_.substr(mark.pos), list.node.line, list.node.column);
    list.values = blanked_.front().values;
    list.depth = blanked_.front().depth;
    blanked_ = blanked_.subspan(1);
  }

  void check_depth(int64_t further, const YAML::Mark& mark) const {
    if (std::ssize(open_) + further > limits::spec_depth) refuse_depth(at(mark));
  }

  void close() {
    Collection done = std::move(open_.back());
    open_.pop_back();
    add({std::make_shared<YamlNode>(std::move(done.node)), done.values, done.depth}, done.anchor);
  }

  void add(const Subtree& tree, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) anchors_[anchor] = tree;
    if (open_.empty()) {
      if (documents_ == 1) root_ = tree.node;
      if (documents_ > 1 && tree.node->kind != Kind::Null) refuse_second_document(at(*tree.node));
      return;
    }
    Collection& parent = open_.back();
    parent.values += tree.values;
    parent.depth = std::max(parent.depth, tree.depth + 1);
    if (parent.node.kind == Kind::Map && !awaits_value(parent.node)) {
      add_key(parent, tree.node);
    } else {
      parent.node.items.push_back(tree.node);
    }
  }

  void add_key(Collection& map, const YamlPointer& key) const {
    if (key->kind != Kind::Scalar) throw Error(at(*key), "a key must be a word", "write `key: value`");
    const auto [earlier, is_new] = map.key_lines.try_emplace(key->text, key->line);
    if (!is_new) {
      throw Error(at(*key),
                  fmt::format("duplicate key '{}', first given on line {}", key->text, earlier->second),
                  "keep one of the two");
    }
    map.node.keys.push_back(key);
  }

  // Replaces a `<<` key by the entries of the maps that it names. The map's own keys win, then earlier ones.
  void merge(Collection& map) const {
    YamlNode& node = map.node;
    const auto key = std::ranges::find(node.keys, "<<", &YamlNode::text);
    if (key == node.keys.end()) return;
    const auto item = node.items.begin() + (key - node.keys.begin());
    const YamlNode sources = (*item)->kind == Kind::List ? **item : YamlNode{.items = {*item}};
    map.key_lines.erase("<<");
    node.keys.erase(key);
    node.items.erase(item);
    for (ItemReader reader(sources); const YamlPointer source = reader.next();) {
      if (source->kind != Kind::Map) throw Error(at(*source), "only a map can be merged with '<<'");
      for (size_t i = 0; i < source->keys.size(); ++i) {
        if (!map.key_lines.try_emplace(source->keys[i]->text).second) continue;
        node.keys.push_back(source->keys[i]);
        node.items.push_back(source->items[i]);
      }
    }
  }

  std::string file_;
  std::string_view text_;
  std::span<const PlainList> blanked_;  // those that yaml-cpp has yet to report
  YamlPointer root_ = std::make_shared<YamlNode>();
  std::vector<Collection> open_;
  std::map<YAML::anchor_t, Subtree> anchors_;
  int64_t aliased_values_ = 0;
  int documents_ = 0;
  // yaml-cpp lets a quote that is never closed take the rest of the file. The sign is the last line's break.
  std::optional<Location> open_quote_;
};

// yaml-cpp scans all that follows an open bracket before it reports anything, at 300 bytes for each item.
// These counts also see what is in comments and quotes, so they stop only what is far past the limits.
void refuse_endless_brackets(const std::string& text, const std::string& file) {
  struct Bracket {
    int line, column;
    int64_t commas = 0;
  };
  constexpr int64_t many_items = 100'000;
  std::vector<Bracket> open;
  Location where{file, 1, 1};
  for (const char letter : text) {
    if (letter == '[' || letter == '{') open.push_back({where.line, where.column});
    if (std::ssize(open) > 1000 * limits::spec_depth) refuse_depth(where);
    if (letter == ',' && !open.empty()) ++open.back().commas;
    if ((letter == ']' || letter == '}') && !open.empty()) open.pop_back();
    where.line += letter == '\n' ? 1 : 0;
    where.column = letter == '\n' ? 1 : where.column + 1;
  }
  for (const Bracket& bracket : open) {
    if (bracket.commas > many_items)
      throw Error({file, bracket.line, bracket.column}, "this bracket is never closed",
                  "is the file cut short?");
  }
}

// YAML also ends a line at a lone CR, but yaml-cpp would run a comment on over the lines after it.
void replace_lone_returns(std::string& text) {
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\r' && text[i + 1] != '\n') text[i] = '\n';
  }
}

// yaml-cpp would skip one too, but leave it out of the positions that it reports.
void remove_byte_order_marks(std::string& text) {
  constexpr std::string_view mark = "\xef\xbb\xbf";
  std::string_view rest = text;
  while (rest.starts_with(mark)) rest.remove_prefix(mark.size());
  text.erase(0, text.size() - rest.size());
}

// Everything else keeps its line and its column.
std::string blank_out(std::string text, std::span<const PlainList> lists) {
  const auto is_in_line = [](char letter) { return letter != '\n'; };
  for (const PlainList& list : lists) {
    std::replace_if(text.begin() + list.begin + 1, text.begin() + list.end - 1, is_in_line, ' ');
  }
  return text;
}

YamlPointer build_tree(const std::string& text, std::span<const PlainList> lists, const std::string& file) {
  std::istringstream stream(blank_out(text, lists));
  TreeBuilder builder(file, text, lists);
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& error) {
    throw Error(
        {file, error.mark.line + 1, error.mark.column + 1}, "this is not valid YAML: " + error.msg,
        "look here and just above for an unclosed bracket, wrong indentation, or a tab or no-break space");
  }
  return builder.finish();
}

}  // namespace

YamlPointer parse_yaml(std::string text, const std::string& file) {
  remove_byte_order_marks(text);
  const bool is_utf16 = text.find('\0') != std::string::npos;  // whose bytes are not letters
  if (!is_utf16) replace_lone_returns(text);
  refuse_endless_brackets(text, file);
  if (is_utf16) return build_tree(text, {}, file);
  try {
    return build_tree(text, find_plain_lists(text), file);
  } catch (const MistakenList&) {
    return build_tree(text, {}, file);
  }
}

}  // namespace convc::spec
