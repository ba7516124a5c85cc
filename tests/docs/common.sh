# shellcheck shell=bash
# The pages of the manual, by their paths from the top of the checkout, which becomes the current folder.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck disable=SC2034 # for the scripts that source this
pages=(*.md docs/*.md {bench,examples,generated,specs,specs/digits}/README.md)
