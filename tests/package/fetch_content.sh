#!/usr/bin/env bash
# A project in C alone gets convc from a git URL, builds it, and reads a digit.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

# A repository of the sources as they are now, committed or not.
succeeds git init --bare --initial-branch=main convc.git
in_repository=(git -C "$SOURCE_DIR" --git-dir="$scratch/convc.git" --work-tree=.)
succeeds "${in_repository[@]}" add --all
succeeds "${in_repository[@]}" -c user.name=test -c user.email= commit --no-gpg-sign --message="The sources"

get_convc="include(FetchContent)
FetchContent_Declare(convc GIT_REPOSITORY \"file://$scratch/convc.git\" GIT_TAG main)
FetchContent_MakeAvailable(convc)"
write_digit_project

# With ccache as the launcher, a second run costs little, though its scratch folder is another.
export CCACHE_BASEDIR=$scratch CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
build_project -DCMAKE_CXX_FLAGS=-ffast-math
prints 7 build/read_seven

echo "convc brings no tests and no install rules into the project, and a second build does nothing"
succeeds ctest --test-dir build --show-only
said "Total Tests: 0"
succeeds cmake --install build --prefix "$prefix"
[[ ! -e $prefix ]] || fail "something was installed"
succeeds cmake --build build
said "no work to do"

echo "The project's -ffast-math did not reach convc, which still sees a weight that is not finite"
write_sum_spec "[[[1, .nan, 1]]]"
fails build/_deps/convc-build/bin/convc summary app/sum.yaml
said finite
