// The types, macros and helpers at the top of a generated source. It gets only those that its kernels ask
// for.
#pragma once

#include <set>
#include <string>

#include "backend/cpp/helpers.h"
#include "backend/names.h"
#include "loop/ir.h"

namespace convc::cpp_backend {

class Prelude {
 public:
  // A generic source is ISO C++: it has no vectors, and needs no runtime.
  Prelude(bool generic, bool reproducible) : generic_(generic), reproducible_(reproducible) {}

  bool is_generic() const { return generic_; }
  bool is_reproducible() const { return reproducible_; }

  // A scope in which the names of the helpers, and of the parameters `share` and `pool`, are taken.
  static Names scope();

  // Each returns a name, and makes sure that the prelude defines it.
  std::string type(loop::Type type);
  std::string unsigned_type(loop::Type type);  // of 32 bits
  std::string_view helper(Helper helper);
  std::string_view square_root(int lanes);

  // Exact: it reads back as the same float.
  std::string float_literal(float value) const;
  std::string double_literal(double value) const;

  std::string directives() const;   // includes and macros
  std::string definitions() const;  // for the unnamed namespace

 private:
  std::string element_or_vector(std::string_view element, std::string_view prefix, int64_t bytes, int lanes);

  bool generic_;
  bool reproducible_;
  bool has_integers_ = false;
  std::set<std::string> vector_types_;  // their definitions
  std::set<Helper> helpers_;
  std::set<int> square_root_lanes_;
};

}  // namespace convc::cpp_backend
