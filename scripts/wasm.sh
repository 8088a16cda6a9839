#!/usr/bin/env bash
# wasm.sh live|release [2d|full]: builds pkg/2d, which the 2D pages load, and pkg/, which adds 3D.
set -euo pipefail
cd "$(dirname "$0")/.."
export PATH="$PWD/.tools/bin:$PWD/node_modules/.bin:$PATH"

profile=(--release)
[[ $1 == release ]] || profile=(--profile live --no-opt)

pack() {
  local folder=$1
  shift
  # An interrupted run leaves these, and wasm-pack would then try to optimise them.
  rm -f "$folder"/*-opt.wasm
  wasm-pack --log-level error build www/wasm --target web --mode no-install --no-pack "${profile[@]}" \
    --out-dir "../../$folder" --out-name gridlit -- --locked "$@"
  # It would hide the folder from `npm pack`.
  rm -f "$folder/.gitignore"
}

[[ ${2-} == full ]] || pack pkg/2d
[[ ${2-} == 2d ]] || pack pkg --features studio
