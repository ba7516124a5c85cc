#!/usr/bin/env bash
# A network is compiled again when its spec, its weights, its options or convc change, and not otherwise.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"
install_convc

# rebuild_prints TEXT: the next build compiles the network, and the one after it does nothing.
rebuild_prints() {
  succeeds cmake --build build
  said "Compiling the network sum"
  prints "$1" build/app
  succeeds cmake --build build
  never_said Compiling
  never_said Building
  never_said Linking
}

leaves_network_alone() {
  succeeds cmake --build build
  never_said "Compiling the network"
}

# Puts another convc in place as a package manager does: its files keep the time at which they were made.
upgrade_convc() {
  local marker
  marker=$(find "$prefix" -name '*.build')
  echo >>"$prefix/bin/convc"
  mv "$marker" "$(dirname "$marker")/$(sha256sum <"$prefix/bin/convc" | cut -c -64).build"
  find "$prefix" -exec touch -d 2001-01-01 {} +
}

succeeds find "$prefix" -name '*.build'
said "/$(sha256sum <"$BUILD_DIR/bin/convc" | cut -c -64).build"

for CMAKE_GENERATOR in Ninja "Unix Makefiles"; do
  echo "$CMAKE_GENERATOR"
  rm -rf app build
  write_project C <<'END'
convc_add_network(sum MODEL sum.yaml ${options})
add_executable(app app.c)
target_link_libraries(app PRIVATE sum)
END
  write_sum_program app/app.c
  write_sum_spec "my taps.npy"
  write_taps "app/my taps.npy" 1 1 1
  succeeds cmake -S app -B build
  rebuild_prints "6 9 12"

  touch app/app.c app/CMakeLists.txt
  leaves_network_alone

  write_taps "app/my taps.npy" 2 0 0
  rebuild_prints "2 4 6"

  # The spec now names another file, and the first is gone.
  rm "app/my taps.npy"
  write_taps app/new.npy 0 0 1
  write_sum_spec new.npy
  rebuild_prints "3 4 5"
  write_taps app/new.npy 0 1 0
  rebuild_prints "2 3 4"

  # A failure is reported on each build until it is mended.
  write_sum_spec missing.npy
  fails cmake --build build
  fails cmake --build build
  said missing.npy
  write_sum_spec new.npy
  rebuild_prints "2 3 4"

  succeeds cmake build "-Doptions=OPTIMIZE;size"
  rebuild_prints "2 3 4"

  touch "$prefix/bin/convc"
  rebuild_prints "2 3 4"
  upgrade_convc
  rebuild_prints "2 3 4"

  rm build/sum.convc/sum.h
  rebuild_prints "2 3 4"
  succeeds cmake --build build --target clean
  rebuild_prints "2 3 4"
done
