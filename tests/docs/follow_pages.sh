#!/usr/bin/env bash
# usage: follow_pages.sh BUILD_FOLDER [--all] [PAGE...]
#
# Follows each page from top to bottom as a reader would: with convc installed, in a fresh folder that holds the
# checkout's specs and examples. docs/building.md, under "The tests of the docs", says what is done with each block.
build=$(realpath "$1")
shift
# shellcheck source=tests/docs/common.sh
source "$(dirname "$0")/common.sh"
export SOURCE_DIR=$PWD

all=false
if [[ ${1:-} == --all ]]; then
  all=true
  shift
fi
(($# == 0)) || pages=("$@")

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
log=$scratch/log

# Ends the test of the page. `place` is the page and the line of the current block.
fail() {
  cat "$log"
  echo "$place: FAILED: $1"
  exit 1
}

succeeds() { "$@" </dev/null >"$log" 2>&1 || fail "exit status $? from: ${*: -1}"; }

# Makes a regular expression of the output that a page shows. `...` stands for any text, and a number with an
# exponent or over six decimals for any number, since rounding differs between CPUs.
pattern_of() {
  sed -E -e 's/[][\\.*+?(){}|^$]/\\&/g' \
    -e 's/(\\\.){3}/.*/g' \
    -e 's/[0-9](\\\.[0-9]+)?e-[0-9]+|[0-9]+\\\.[0-9]{7,}/[-+.e0-9]+/g' <<<"$1"
}

# Runs the lines that begin with "$ ". Together they must print the other lines.
check_transcript() {
  local commands pattern
  commands=$(sed -n 's/^\$ //p' <<<"$1")
  pattern=$(pattern_of "$(sed '/^\$ /d' <<<"$1")")
  bash -c "$commands" </dev/null >"$log" 2>&1 || true # a page may show an error
  [[ $(<"$log") =~ ^$pattern$ ]] || fail "the page shows other output than the above"
}

# check_excerpt TEXT FILE
check_excerpt() {
  local line
  while read -r line; do
    grep -qF -e "$line" "$2" || fail "$2 does not hold: $line"
  done <<<"$1"
}

# check_file LANGUAGE FILE
check_file() {
  local strictly=(-fsyntax-only -Wall -Wextra -Werror -fopenmp -I out -I "$scratch/prefix/include")
  case $1 in
    c) succeeds cc -std=c99 "${strictly[@]}" -x c "$2" ;;
    cpp) succeeds c++ -std=c++20 "${strictly[@]}" -x c++ "$2" ;;
    python) succeeds python "$2" ;;
    yaml) succeeds convc summary --random-weights "$2" ;;
    cmake | make) [[ $2 != snippet.* ]] || fail "give the block a file=NAME, for a command to use" ;;
    *) fail "there is no test for a block of '$1'" ;;
  esac
}

# follow_block TEXT LANGUAGE [MARK...]
follow_block() {
  local text=$1 language=${2:-} file=snippet.${2:-} source="" slow=false mark
  : >"$log"
  for mark in "${@:3}"; do
    case $mark in
      untested) return ;;
      slow) slow=true ;;
      file=*) file=${mark#*=} ;;
      from=*) source=${mark#*=} ;;
      *) fail "'$mark' is no mark of a block" ;;
    esac
  done
  [[ $language != python ]] || slow=true
  if $slow && ! $all; then return; fi

  if [[ -n $source ]]; then
    check_excerpt "$text" "$source"
  elif [[ $language == sh ]]; then
    succeeds bash -euo pipefail -c "$text"
  elif [[ $language == console ]]; then
    check_transcript "$text"
  elif [[ $language == text ]]; then
    return
  else
    rm -f snippet.*
    printf '%s' "$text" >>"$file"
    check_file "$language" "$file"
  fi
  ((++followed))
}

follow_page() {
  local line previous="" number=0 followed=0 in_block=false text words
  local fence='^```(.*)' hidden_command='^<!-- test( slow)?: (.*) -->$' indented_fence='^ +```'
  while IFS= read -r line; do
    ((++number))
    $in_block || place=$1:$number
    if $in_block && [[ $line == '```' ]]; then
      in_block=false
      follow_block "$text" "${words[@]}"
    elif $in_block; then
      text+=$line$'\n'
    elif [[ $line =~ $fence ]]; then
      in_block=true
      text=""
      read -ra words <<<"${BASH_REMATCH[1]}"
    elif [[ $line =~ $hidden_command ]]; then
      follow_block "${BASH_REMATCH[2]}" sh ${BASH_REMATCH[1]:+slow}
    elif [[ $line =~ $indented_fence || (-z $previous && $line == "    "*) || $line == *"<!-- test"* ]]; then
      : >"$log"
      fail "this would go untested: write a fenced block, or a comment of one line, with no indent"
    fi
    previous=$line
  done <"$SOURCE_DIR/$1"
  ! $in_block || fail "the block has no end"
  echo "$1: followed $followed"
}

# What each page's folder starts with.
start=$scratch/start
mkdir "$start"
if $all; then
  tests/support/python.sh tests/docs/make_stand_ins.py "$start"
  PATH=$(dirname "$CONVC_PYTHON"):$PATH
fi
cmake --install "$build" --prefix "$scratch/prefix" >"$log"
cp -r "$scratch"/prefix/share/convc/{examples,specs} generated "$start"
ln -s "$SOURCE_DIR/compiler" "$start" # for excerpts
PKG_CONFIG_PATH=$(dirname "$(find "$scratch/prefix" -name convc.pc)")
export PKG_CONFIG_PATH PATH=$scratch/prefix/bin:$PATH

status=0
for page in "${pages[@]}"; do
  folder=$(mktemp -d -p "$scratch")
  cp -a "$start/." "$folder"
  (cd "$folder" && follow_page "$page") || status=1
done
exit $status
