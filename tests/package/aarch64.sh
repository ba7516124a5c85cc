#!/usr/bin/env bash
# A cross build for AArch64 with this machine's convc, from the installed package and as a subproject.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"
install_convc

cat >aarch64.cmake <<'END'
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_FIND_ROOT_PATH /usr/aarch64-linux-gnu)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -L /usr/aarch64-linux-gnu)
END
cross=(--toolchain "$scratch/aarch64.cmake")
package=-Dconvc_DIR=$(dirname "$(find "$prefix" -name convcConfig.cmake)")

reads_seven() {
  succeeds readelf --file-header build/read_seven
  said AArch64
  prints 7 qemu-aarch64 -L /usr/aarch64-linux-gnu build/read_seven
}

echo "The installed package, with no option"
write_digit_project
build_project "${cross[@]}" "$package"
reads_seven

echo "NAME_supported detects the features of the emulated CPU"
echo 'int lenet_supported(void); int main(void) { return !lenet_supported(); }' >app/supported.c
# Each of these CPUs has features that the one before it lacks.
cpus=(cortex-a53 cortex-a76 neoverse-v1)
for i in 1 2; do
  succeeds convc compile app/lenet.yaml -o out --emit obj --target "${cpus[i]}"
  succeeds aarch64-linux-gnu-gcc -static -I "$SOURCE_DIR/runtime/include" app/supported.c out/lenet.o \
    "$SOURCE_DIR"/runtime/src/{cpu,float_modes}.c -o supported
  fails qemu-aarch64 -cpu "${cpus[i - 1]}" supported
  succeeds qemu-aarch64 -cpu max supported
done

echo "Bits recorded on this machine are those of each kind of library under the emulator"
rm -rf build
succeeds convc golden record app/lenet.yaml app/bits --math reproducible --input "$SOURCE_DIR"/specs/digits/[37].png
write_project "C CXX" <<'END'
convc_add_network(object MODEL lenet.yaml MATH reproducible THREADS 2)
convc_add_golden_test(object bits EXACT)
convc_add_network(source MODEL lenet.yaml MATH reproducible EMIT cpp TARGET cortex-a76)
convc_add_golden_test(source bits EXACT)
END
build_project "${cross[@]}" "$package"
succeeds ctest --test-dir build
said "0 tests failed out of 2"

write_project C <<<"convc_add_network(lenet MODEL lenet.yaml TARGET portable)"
fails cmake build
said "TARGET portable is for the build machine, not for Linux on aarch64"

echo "As a subproject"
rm -rf build
get_convc="add_subdirectory(\"$SOURCE_DIR\" convc)"
write_digit_project
fails cmake -S app -B build "${cross[@]}"
said "pass -DCONVC_EXECUTABLE=PATH"
build_project "-DCONVC_EXECUTABLE=$prefix/bin/convc"
reads_seven
