#!/usr/bin/env bash
# Runs the fuzzer that the preset 'fuzz' built. Each target keeps its corpus in build-fuzz/corpus/, and an
# input that fails is saved in build-fuzz/findings/.
#
# usage: run.sh [MINUTES [TARGET...]]
set -euo pipefail

build=$(cd "$(dirname "$0")/../.." && pwd)/build-fuzz
minutes=${1:-20}
targets=("${@:2}")
((${#targets[@]} > 0)) || targets=(spec onnx safetensors tensor)

for target in "${targets[@]}"; do
  mkdir -p "$build/corpus/$target" "$build/findings"
  "$build/bin/fuzz" "--$target" "$build/corpus/$target" -artifact_prefix="$build/findings/$target-" \
    -max_total_time=$((minutes * 60)) -max_len=2048 -timeout=10 -malloc_limit_mb=256 -print_final_stats=1
done
