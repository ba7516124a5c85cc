#include "loop/index.h"

#include <algorithm>

namespace convc::loop {

Index Index::of(IntegerId integer) {
  Index index;
  index.terms.push_back({integer, 1});
  return index;
}

Index& Index::operator+=(const Index& other) {
  constant += other.constant;
  for (const Term& term : other.terms) {
    const auto place = std::ranges::lower_bound(terms, term.integer, {}, &Term::integer);
    if (place != terms.end() && place->integer == term.integer) {
      place->factor += term.factor;
    } else {
      terms.insert(place, term);
    }
  }
  std::erase_if(terms, [](const Term& term) { return term.factor == 0; });
  return *this;
}

Index operator+(Index a, const Index& b) {
  return a += b;
}

Index operator-(Index a, const Index& b) {
  return a += b * -1;
}

Index operator*(Index a, int64_t factor) {
  if (factor == 0) return 0;
  a.constant *= factor;
  for (Index::Term& term : a.terms) term.factor *= factor;
  return a;
}

}  // namespace convc::loop
