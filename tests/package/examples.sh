#!/usr/bin/env bash
# The installed examples build against the installed package with no warning, and do what they say.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"
install_convc

examples=$prefix/share/convc/examples
digits=("$prefix"/share/convc/specs/digits/?.png)
export CFLAGS="-Wall -Wextra -Werror" CXXFLAGS="-Wall -Wextra -Werror"

build_example() {
  echo "$1"
  succeeds cmake -S "$examples/$1" -B "$1"
  succeeds cmake --build "$1"
}

names_each_digit() {
  succeeds "$1" "${digits[@]}"
  for digit in {0..9}; do said "/$digit.png: $digit ("; done
}

build_example classify_digits
names_each_digit classify_digits/classify_digits
succeeds ctest --test-dir classify_digits --no-tests=error

build_example two_networks
names_each_digit two_networks/two_networks

build_example detect_edges
# An image of several tiles that do not divide it, with detail on its border and on their seams.
cat >pattern.yaml <<'END'
inputs:
  digit: {shape: [1, 1, 28, 28], dtype: uint8}
layers:
  - upsample: {scale: 3, mode: linear}
  - pad: {padding: [[40, 26], [165, 52]], pad_mode: circular}
  - to_uint8
END
# The largest difference from the edges of the whole image. It rounds to 0 if it is half a grey level at most.
cat >compare.yaml <<END
inputs:
  image: {shape: [1, 1, 150, 301], dtype: uint8}
  edges: {shape: [1, 1, 150, 301], dtype: uint8}
layers:
  - conv: {from: image, weights: [sobel_x, sobel_y], padding: same, pad_mode: replicate, activation: square}
  - conv: {name: wanted, weights: [[[[0.0625]], [[0.0625]]]], activation: sqrt}
  - subtract: {from: [edges, wanted], activation: abs}
  - global_max_pool
  - multiply: {value: 0.99}
  - to_uint8: {name: rounded_error}
END
succeeds convc run pattern.yaml --input "${digits[8]}" --output pattern.png
succeeds detect_edges/detect_edges pattern.png edges.png
succeeds convc run compare.yaml --backend reference --input pattern.png edges.png
said "rounded_error: uint8 1x1x1x1 0 "

echo "The examples read an image as convc does"
samples=$SOURCE_DIR/tests/files/samples
# edges_match_convc SAMPLE HEIGHT WIDTH
edges_match_convc() {
  printf 'inputs: {x: {shape: [1, 1, %s, %s], dtype: uint8}}\nlayers: [to_uint8]\n' "$2" "$3" >copy.yaml
  succeeds convc run copy.yaml --backend reference --input "$samples/$1" --background black --output plain.png
  succeeds detect_edges/detect_edges plain.png expected.png
  succeeds detect_edges/detect_edges "$samples/$1" actual.png
  succeeds cmp expected.png actual.png
}
for sample in orientation_{2,3,4}.jpg interlaced.png; do edges_match_convc "$sample" 2 3; done
for sample in orientation_{5,6}.jpg orientation_{7,8}.png; do edges_match_convc "$sample" 3 2; done
edges_match_convc transparent_palette.png 1 3
head -c -4 "$samples/orientation_1.jpg" >truncated.jpg
fails detect_edges/detect_edges truncated.jpg actual.png

build_example filter_wav
# The largest difference from the reference's result for the whole signal, in units of four 16-bit steps.
cat >compare.yaml <<'END'
inputs:
  got: [1, 1, 13000]
  wanted: [1, 1, 13000]
layers:
  - subtract: {activation: abs}
  - global_max_pool
  - multiply: {value: 32768 / 4}
  - to_uint8: {name: rounded_error}
END
tone=$examples/filter_wav/tone.wav
succeeds filter_wav/filter_wav "$tone" got.wav
succeeds convc run "$examples/filter_wav/echo.yaml" --shape dry=1x1x13000 --backend reference --input "$tone" \
  --output wanted.npy
succeeds convc run compare.yaml --backend reference --input got.wav wanted.npy
said "rounded_error: uint8 1x1x1 0 "

echo "classify_digits, by its Makefile"
# Make cannot work under a path with a space.
plain=$(mktemp -d)
trap 'rm -rf "$scratch" "$plain"' EXIT
mv "$prefix" "$plain/prefix"
PKG_CONFIG_PATH=$(dirname "$(find "$plain" -name convc.pc)")
export PKG_CONFIG_PATH
cd "$plain/prefix/share/convc/examples/classify_digits"
digits=(../../specs/digits/?.png)
succeeds make
names_each_digit build/classify_digits
succeeds make --question
touch ../../specs/lenet.safetensors
succeeds make
said "convc compile"
succeeds make --question
