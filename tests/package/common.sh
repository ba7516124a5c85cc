# shellcheck shell=bash
# What the package tests share. Each runs in a scratch folder outside the checkout, whose path has a space.
set -euo pipefail

scratch=$(mktemp -d "${TMPDIR:-/tmp}/convc package.XXXXXX")
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export CMAKE_GENERATOR=Ninja CTEST_OUTPUT_ON_FAILURE=1
prefix=$scratch/prefix
log=$scratch/log
get_convc="find_package(convc 0.1 REQUIRED)"

fail() {
  [[ ! -f $log ]] || cat "$log"
  echo "FAILED: $1, at"
  local frame=0
  while caller $frame; do ((++frame)); done
  exit 1
}

# These run a command, and keep what it prints for `said` and `never_said`.
succeeds() { "$@" >"$log" 2>&1 || fail "'$*' exited with $?"; }
fails() { ! "$@" >"$log" 2>&1 || fail "'$*' succeeded"; }

# CMake wraps its messages, so any white space counts as one space.
log_has() { [[ $(tr -s '[:space:]' ' ' <"$log") == *"$1"* ]]; }
said() { log_has "$1" || fail "expected '$1'"; }
never_said() { ! log_has "$1" || fail "did not expect '$1'"; }

# prints TEXT COMMAND...
prints() {
  succeeds "${@:2}"
  [[ $(<"$log") == "$1" ]] || fail "expected just '$1'"
}

# Installs to one place and uses another, so that every test also shows that the package can be moved.
install_convc() {
  succeeds cmake --install "$BUILD_DIR" --prefix "$scratch/first place"
  mv "$scratch/first place" "$prefix"
  export CMAKE_PREFIX_PATH=$prefix PATH=$prefix/bin:$PATH
}

# write_project LANGUAGES, with the body on standard input.
write_project() {
  mkdir -p app
  {
    echo "cmake_minimum_required(VERSION 3.21)"
    echo "project(app $1)"
    echo "$get_convc"
    echo "enable_testing()"
    cat
  } >app/CMakeLists.txt
}

# The arguments go to the configure step.
build_project() {
  succeeds cmake -S app -B build "$@"
  succeeds cmake --build build
}

# A project in C alone whose program, build/read_seven, prints 7.
write_digit_project() {
  mkdir -p app
  cp "$SOURCE_DIR"/specs/lenet.{yaml,safetensors} "$SOURCE_DIR/tests/package/read_seven.c" app
  write_project C <<'END'
convc_add_network(lenet MODEL lenet.yaml)
add_executable(read_seven read_seven.c)
target_link_libraries(read_seven PRIVATE lenet)
END
}

# A network that adds each three neighbours of five numbers, times the taps $1.
write_sum_spec() {
  mkdir -p app
  printf 'inputs:\n  x: [1, 1, 5]\nlayers:\n  - conv: {name: y, weights: %s}\n' "$1" >app/sum.yaml
}

# Prints what that network makes of 1 to 5. It is C and C++.
write_sum_program() {
  cat >"$1" <<'END'
#include <stdio.h>
#include <stdlib.h>
#include "sum.h"
int main(void) {
  const float x[5] = {1, 2, 3, 4, 5};
  float y[3];
  sum_run(x, y, malloc(SUM_WORKSPACE_BYTES));
  printf("%g %g %g\n", y[0], y[1], y[2]);
}
END
}

# write_taps FILE A B C: a .npy file of three taps, each from 0 to 7.
write_taps() {
  printf '\x93NUMPY\x01\x00\x76\x00%-117s\n%b' "{'descr': '|u1', 'fortran_order': False, 'shape': (1, 1, 3), }" \
    "\\0$2\\0$3\\0$4" >"$1"
}
