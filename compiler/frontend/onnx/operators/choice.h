// An attribute that holds one of a few words. Its one table gives the words that an operator's row admits,
// and what each means.
#pragma once

#include <map>
#include <string>
#include <utility>

#include "frontend/onnx/call.h"

namespace convc::importer {

template <class Meaning>
struct Choice {
  std::string attribute;
  std::map<std::string, Meaning> meanings;

  // "attribute=this|that", for the row.
  std::string rule() const {
    std::string text = attribute;
    char separator = '=';
    for (const auto& [word, meaning] : meanings) text += std::exchange(separator, '|') + word;
    return text;
  }

  Meaning read(const Call& call, Meaning fallback) const {
    return call.has(attribute) ? meanings.at(call.text(attribute)) : fallback;
  }
};

}  // namespace convc::importer
