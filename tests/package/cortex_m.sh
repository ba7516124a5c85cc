#!/usr/bin/env bash
# The keyword spotter on an emulated Cortex-M4, and what `--target generic` promises there.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"
install_convc

example=$prefix/share/convc/examples/keyword_spotter
export CFLAGS="-Wall -Wextra -Werror" CXXFLAGS="-Wall -Wextra -Werror -Wdouble-promotion"
succeeds cmake -S "$example" -B build --toolchain "$example/toolchain.cmake" -DCMAKE_BUILD_TYPE=MinSizeRel
succeeds cmake --build build
grep -A 2 "Memory region" "$log"

echo "Each score is the reference's"
succeeds ctest --test-dir build --no-tests=error

# check_firmware BUILD MODEL [OPTION...]
check_firmware() {
  echo "The firmware names the reference's best word, within 1 KB of stack"
  features=$example/goldens/test_data_set_0/input_0.pb
  succeeds convc run "${@:2}" --backend reference --input "$features" --top 1
  read -r best percent < <(awk '/class/ { print $2 + 0, int($3 * 100) }' "$log")
  words=(silence unknown yes no up down left right on off stop go)
  tail --bytes $((49 * 10 * 4)) "$features" >features.raw
  succeeds qemu-system-arm -machine mps2-an386 -display none -monitor none -serial none -semihosting \
    -kernel "$1/keyword_spotter" <features.raw
  cat "$log"
  said "${words[best]} ($percent%), with "
  stack_bytes=$(awk '{ print $4 }' "$log")
  ((stack_bytes > 0 && stack_bytes <= 1024)) || fail "$stack_bytes bytes of stack"

  echo "It has no heap, no arithmetic in double and no runtime"
  succeeds arm-none-eabi-nm "$1/keyword_spotter"
  said keywords_run
  for symbol in malloc sbrk __aeabi_d __aeabi_f2d convc_; do never_said $symbol; done
}
check_firmware build "$example/keywords.yaml" --random-weights

echo "The weights are in flash, at the size of the model's 22,604 floats"
succeeds arm-none-eabi-size -A build/libkeywords.a
said ".data 0 0 .bss 0 0 .rodata $((22604 * 4)) "

echo "The int8 network gives the reference's scores too, from weights of under a third of that size"
succeeds cmake -S "$example" -B int8 --toolchain "$example/toolchain.cmake" -DCMAKE_BUILD_TYPE=MinSizeRel -DINT8=ON
succeeds cmake --build int8
grep -A 2 "Memory region" "$log"
succeeds ctest --test-dir int8 --no-tests=error
check_firmware int8 "$example/int8/keywords.onnx"
succeeds arm-none-eabi-size -A int8/libkeywords.a
weight_bytes=$(awk '$1 == ".rodata" { print $2 }' "$log")
echo "$weight_bytes bytes of weights"
((weight_bytes > 0 && weight_bytes < 22604 * 4 / 3)) || fail "$weight_bytes bytes of weights"
