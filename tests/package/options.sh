#!/usr/bin/env bash
# The options of convc_add_network, their defaults, and what it refuses.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"
install_convc

header_has() { succeeds grep -F -- "$2" "build/$1.convc/$1.h"; }

echo "A Debug project in C alone needs no other package, and its program only the C library"
write_digit_project
build_project -DCMAKE_BUILD_TYPE=Debug
prints 7 build/read_seven
header_has lenet '#define LENET_TARGET "portable"'
prints convc sed -n 's/_DIR:PATH=.*//p' build/CMakeCache.txt
succeeds readelf --dynamic build/read_seven
said libc.so
never_said c++
never_said LLVM

echo "Each option reaches convc"
rm -rf build
write_sum_spec "[[[1, 1, 1]]]"
write_sum_program app/sum.c
cp "$SOURCE_DIR/specs/tiny.yaml" app
# Large enough for Winograd, which needs its guard.
printf 'inputs: {x: [1, 32, 24, 24]}\nlayers: [conv: {filters: 32, kernel: 3, padding: 1}]\n' >app/wide.yaml
write_project "C CXX" <<'END'
convc_add_network(lenet MODEL lenet.yaml EMIT cpp)
add_executable(read_seven read_seven.c)
target_link_libraries(read_seven PRIVATE lenet)

convc_add_network(sum MODEL sum.yaml EMIT llvm)
add_executable(print_sum sum.c)
target_link_libraries(print_sum PRIVATE sum)

convc_add_network(tiny MODEL tiny.yaml EMIT cpp TARGET native THREADS 3 OPTIMIZE size MATH reproducible UNROLL full
                  SHAPES image=1x5x5x3 RANDOM_WEIGHTS)
convc_add_network(live MODEL sum.yaml STREAM 4 STREAM_AXIS 2)
convc_add_network(wide MODEL wide.yaml TARGET x86-64-v3 RANDOM_WEIGHTS CONSTANT_TIME)

add_library(plug_in SHARED read_seven.c)
target_link_libraries(plug_in PRIVATE lenet)
END
# C++ output refuses the first flag, and without help the second would hide its weights file.
build_project -DCMAKE_BUILD_TYPE=Debug -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
  "-DCMAKE_CXX_FLAGS=-ffast-math '-ffile-prefix-map=$scratch=/nowhere'"
prints 7 build/read_seven
prints "6 9 12" build/print_sum
header_has live "void live_step("
succeeds grep '"command".*tiny.cpp' build/compile_commands.json
said " -O2 "
said "=native "
succeeds convc compile app/tiny.yaml -o by_hand --emit cpp --target native --threads 3 --optimize size \
  --math reproducible --unroll full --shape image=1x5x5x3 --random-weights
succeeds cmp by_hand/tiny.cpp build/tiny.convc/tiny.cpp
succeeds cmp by_hand/tiny.h build/tiny.convc/tiny.h
compile_wide=(convc compile app/wide.yaml -o by_hand --emit obj --target x86-64-v3 --random-weights)
succeeds "${compile_wide[@]}" --constant-time
succeeds cmp by_hand/wide.o build/wide.convc/wide.o
succeeds "${compile_wide[@]}"
fails cmp by_hand/wide.o build/wide.convc/wide.o

echo "A project in C++ alone, whose network is in another directory"
rm -rf build
write_sum_program app/sum.cpp
mkdir app/networks
echo "convc_add_network(sum MODEL ../sum.yaml)" >app/networks/CMakeLists.txt
succeeds convc golden record app/sum.yaml app/goldens
write_project CXX <<'END'
find_package(convc REQUIRED)
add_subdirectory(networks)
add_executable(print_sum sum.cpp)
target_link_libraries(print_sum PRIVATE sum)
convc_add_golden_test(sum goldens)
END
build_project
prints "6 9 12" build/print_sum
succeeds ctest --test-dir build --no-tests=error

echo "Mistakes are reported when the project is configured"
rm -rf build
refuses() {
  write_project C <<<"$1"
  fails cmake -S app -B build
  said "$2"
}
refuses "convc_add_network(sum)" "name the spec or the ONNX file with MODEL"
refuses "convc_add_network(sum MODEL sum.yaml THREAD 2)" "there is no option 'THREAD'"
refuses "convc_add_network(sum MODEL sum.yaml THREADS)" "THREADS needs a value"
refuses "convc_add_network(sum MODEL sum.yaml EMIT c)" "EMIT is obj, cpp or llvm, not 'c'"
refuses "convc_add_network(sum MODEL sum.yaml EMIT cpp)" "add CXX to the languages"
refuses "convc_add_network(sum MODEL sum.yaml EMIT cpp TARGET portable)" "needs EMIT obj or llvm"
refuses "convc_add_golden_test(sum goldens)" "call convc_add_network(sum ...) first"
refuses "convc_add_network(sum MODEL sum.yaml)
         convc_add_golden_test(sum goldens EXACT)" "EXACT needs a network with MATH reproducible"
