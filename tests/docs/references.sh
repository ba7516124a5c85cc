#!/usr/bin/env bash
# usage: references.sh CONVC
#
# The pages' links lead to files and headings that exist, and they name the options that convc has.
convc=$(realpath "$1")
# shellcheck source=tests/docs/common.sh
source "$(dirname "$0")/common.sh"

status=0
complain() {
  echo "FAILED: $1"
  status=1
}

# shellcheck disable=SC2016 # the backquotes are Markdown's
prose_of() { sed '/^```/,/^```/d' "$1"; }
links_of() { prose_of "$1" | grep -oP '\]\((?!https?:)\K[^)]+'; }
anchors_of() { prose_of "$1" | sed -En 's/^#+ //p' | tr '[:upper:] ' '[:lower:]-' | tr -cd '[:alnum:]_\n-'; }
options_in() { grep -ohP -e '(?<![\w-])--[a-z][a-z-]*' "$@" | sort -u; }

for page in "${pages[@]}"; do
  while IFS='#' read -r path anchor; do
    file=$(dirname "$page")/${path:-$(basename "$page")}
    if [[ ! -e $file ]]; then
      complain "$page links to $path, which does not exist"
    elif [[ -n $anchor ]] && ! grep -qxF -e "$anchor" <(anchors_of "$file"); then
      complain "$page links to $path#$anchor, which is no heading"
    fi
  done < <(links_of "$page")
done

for page in docs/*.md; do
  grep -qF "($page)" README.md || complain "README.md does not list $page"
done

help=$(
  "$convc" --help
  for command in compile run summary bench inspect; do "$convc" $command --help; done
  for command in record check; do "$convc" golden $command --help; done
)
for option in $(comm -23 <(options_in <<<"$help") <(options_in docs/{commands,goldens}.md)); do
  complain "neither docs/commands.md nor docs/goldens.md has $option"
done
for option in $(comm -13 <(options_in <<<"$help") <(options_in docs/commands.md)); do
  complain "docs/commands.md has $option, and convc does not"
done
exit $status
