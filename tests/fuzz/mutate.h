// Changes to a file that keep its syntax, so that a fuzzer spends its time on what the file means. Each
// returns the bytes as they were if it finds nothing to change.
#pragma once

#include <iterator>
#include <random>
#include <string>

namespace convc::fuzz {

std::string mutate_spec(std::string text, std::mt19937& random);
std::string mutate_model_proto(std::string bytes, std::mt19937& random);
std::string mutate_tensor_proto(std::string bytes, std::mt19937& random);

template <class Items>
const auto& one_of(const Items& items, std::mt19937& random) {
  return items[random() % std::size(items)];
}

}  // namespace convc::fuzz
