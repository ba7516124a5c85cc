// The two ways convc fails: the user's input is wrong, or convc is.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace convc {

// A place in the user's input. Text files give a line and a column, from 1. ONNX has no lines, so it names a
// node. Every part may be empty.
struct Location {
  std::string file;
  int line = 0;
  int column = 0;
  std::string node;
};

// Bad input or usage. The message gives the cause with its numbers, and the help a way out. Only the driver
// prints one.
class Error : public std::runtime_error {
 public:
  Error(Location where, const std::string& message, std::string help = {});

  const Location& where() const { return where_; }
  const std::string& help() const { return help_; }

 private:
  Location where_;
  std::string help_;
};

// A fault in convc itself.
class InternalError : public std::logic_error {
 public:
  using std::logic_error::logic_error;
};

// Throws an InternalError unless the invariant holds, in release builds too.
void ensure(bool holds, std::string_view invariant);

}  // namespace convc
