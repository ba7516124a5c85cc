#include "frontend/spec/plain_list.h"

#include <algorithm>

namespace convc::spec {
namespace {

constexpr auto is_space = [](char letter) { return letter == ' ' || letter == '\n' || letter == '\r'; };
constexpr auto is_separator = [](char letter) { return letter == ',' || is_space(letter); };

constexpr auto is_alphanumeric = [](char letter) {
  return ('0' <= letter && letter <= '9') || ('a' <= letter && letter <= 'z') ||
         ('A' <= letter && letter <= 'Z');
};
constexpr auto is_in_word = [](char letter) {
  return is_alphanumeric(letter) || letter == '.' || letter == '-' || letter == '+' || letter == '/';
};

template <class Predicate>
std::string_view leading(std::string_view text, Predicate holds) {
  return {text.begin(), std::ranges::find_if_not(text, holds)};
}

// YAML gives a meaning to signs alone, such as `-` and `...`, and to `null`.
bool is_only_text(std::string_view word) {
  return std::ranges::any_of(word, is_alphanumeric) && word.size() <= longest_scalar && word != "null" &&
         word != "Null" && word != "NULL";
}

// Takes a text piece by piece. What is not plain rules out the lists around it, but not those beside it.
class ListFinder {
 public:
  void open(int position) {
    if (after_item_) rule_out();
    open_.push_back({.begin = position});
    after_item_ = false;
  }

  void close(int position) {
    if (open_.empty()) return;
    PlainList list = open_.back();
    list.end = position + 1;
    open_.pop_back();
    while (!found_.empty() && found_.back().begin > list.begin) found_.pop_back();
    found_.push_back(list);
    add_item(list.values, list.depth);
  }

  void comma() {
    if (!after_item_) rule_out();
    after_item_ = false;
  }

  void word(std::string_view text) {
    if (after_item_ || !is_only_text(text)) rule_out();
    add_item(1, 0);
  }

  void rule_out() { open_.clear(); }
  std::vector<PlainList> take() { return std::move(found_); }

 private:
  void add_item(int values, int depth) {
    after_item_ = true;
    if (open_.empty()) return;
    open_.back().values += values;
    open_.back().depth = std::max(open_.back().depth, depth + 1);
  }

  std::vector<PlainList> found_;
  std::vector<PlainList> open_;
  bool after_item_ = false;
};

}  // namespace

std::vector<PlainList> find_plain_lists(std::string_view text) {
  ListFinder finder;
  for (size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '[') {
      finder.open(static_cast<int>(at));
    } else if (letter == ']') {
      finder.close(static_cast<int>(at));
    } else if (letter == ',') {
      finder.comma();
    } else if (is_in_word(letter)) {
      const std::string_view word = leading(text.substr(at), is_in_word);
      finder.word(word);
      at += word.size() - 1;
    } else if (!is_space(letter)) {
      finder.rule_out();
      if (letter == '#') at = std::min(text.find('\n', at), text.size());
    }
  }
  return finder.take();
}

YamlNode plain_list_node(std::string_view text, int line, int column) {
  YamlNode list{.kind = YamlNode::Kind::List, .line = line, .column = column};
  size_t at = text.find('[') + 1;
  bool awaits_item = true;
  for (int depth = 1; depth > 0; ++at) {
    const char letter = text[at];
    if (is_space(letter)) continue;
    if (awaits_item && letter != ']') ++list.plain_items;
    awaits_item = depth == 1 && letter == ',';
    if (letter == '[') ++depth;
    if (letter == ']') --depth;
  }
  list.plain_text = text.substr(0, at);
  return list;
}

ItemReader::ItemReader(const YamlNode& list)
    : list_(list), rest_(list.plain_text), line_(list.line), column_(list.column) {
  if (!rest_.empty()) skip(rest_.find('[') + 1);
}

YamlPointer ItemReader::next() {
  if (given_ == list_.size()) return nullptr;
  const size_t index = given_++;
  if (list_.plain_text.empty()) return list_.items[index];

  skip(leading(rest_, is_separator).size());
  auto item = std::make_shared<YamlNode>();
  if (rest_.starts_with('[')) {
    *item = plain_list_node(rest_, line_, column_);
    skip(item->plain_text.size());
  } else {
    item->kind = YamlNode::Kind::Scalar;
    item->line = line_;
    item->column = column_;
    item->text = leading(rest_, is_in_word);
    skip(item->text.size());
  }
  return item;
}

void ItemReader::skip(size_t bytes) {
  const std::string_view skipped = rest_.substr(0, bytes);
  rest_.remove_prefix(bytes);
  column_ += static_cast<int>(bytes);
  for (size_t at = skipped.find('\n'); at != std::string_view::npos; at = skipped.find('\n', at + 1)) {
    ++line_;
    column_ = static_cast<int>(bytes - at);
  }
}

}  // namespace convc::spec
