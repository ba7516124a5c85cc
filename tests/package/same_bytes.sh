#!/usr/bin/env bash
# convc writes the same bytes from any folder, in any locale and at any time.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"
install_convc

# Turkish has a decimal comma, and an i whose capital is not I.
mkdir locales
succeeds localedef -i tr_TR -f ISO-8859-9 locales/tr_TR
abroad=(env "LOCPATH=$scratch/locales" LC_ALL=tr_TR TZ=Pacific/Kiritimati faketime "2049-12-31 12:00:00")
prints "0,5" "${abroad[@]}" printf %.1f 0,5
prints 2049 "${abroad[@]}" date +%Y

elsewhere="$scratch/elsewhere/fünf ünd sechs"
mkdir -p "$elsewhere"
cp "$SOURCE_DIR"/specs/{lenet.yaml,lenet.safetensors,tiny.yaml} "$elsewhere"

# same_bytes SPEC OPTION...
same_bytes() {
  echo "$*"
  rm -rf here there
  succeeds env LC_ALL=C convc compile "$SOURCE_DIR/specs/$1" -o here "${@:2}"
  succeeds env -C "$elsewhere" "${abroad[@]}" convc compile "$1" -o "$scratch/there" "${@:2}"
  succeeds diff --recursive here there
}

for emit in cpp llvm obj; do
  same_bytes lenet.yaml --emit $emit --threads 2 --harness
  same_bytes tiny.yaml --emit $emit --random-weights --target aarch64 --math reproducible --unroll full
done
same_bytes lenet.yaml --emit obj --target portable
same_bytes lenet.yaml --target generic
