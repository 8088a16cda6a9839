#!/usr/bin/env bash
# Sets up what is missing, then serves, tests, builds or benchmarks gridlit.
set -euo pipefail

usage() {
  cat <<'END'
./dev.sh          serve on http://localhost:3000 with live reload (PORT sets another port)
./dev.sh FILE     the same, with the studio open on FILE and following its saves
./dev.sh test     lint, types, and the Rust, wasm, browser and package tests
./dev.sh build    dist/, with one self-contained HTML file a page, and pkg/
./dev.sh bench    time gridlit beside its peers; further words choose workloads
END
}

caller=$PWD
cd "$(dirname "$0")"
export PATH="$PWD/.tools/bin:$PWD/node_modules/.bin:$PATH"
source scripts/setup.sh

serve() {
  set_up
  scripts/wasm.sh live
  exec vite
}

build() {
  scripts/wasm.sh release
  rm -rf dist
  for page in index lissajous studio; do
    vite build --mode "$page" --logLevel warn
  done
  say "Built dist/ and pkg/. dist/index.html opens by double click."
}

run_tests() {
  cargo fmt --all --check
  biome ci --error-on-warnings
  cargo clippy --locked --workspace --all-targets --all-features -- -D warnings
  cargo clippy --locked --target wasm32-unknown-unknown -p gridlit-wasm -- -D warnings
  cargo clippy --locked --no-default-features --features embedded-graphics -- -D warnings
  RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps --lib --all-features
  cargo test --locked --all-features
  build
  tsc
  node --test tests/node/*.test.mjs
  playwright test
  tests/packages/run.sh
}

case "${1-}" in
  "") serve ;;
  build) set_up; build ;;
  test) set_up; set_up_tests; run_tests ;;
  bench) set_up; set_up_benchmarks; build; node benches/run.mjs "${@:2}" ;;
  -h | --help | help) usage ;;
  *)
    GRIDLIT_FILE=$1
    [[ $1 == /* ]] || GRIDLIT_FILE=$caller/$1
    if [[ ! -f $GRIDLIT_FILE ]]; then
      say "$1 is neither a command nor a file."
      usage >&2
      exit 2
    fi
    export GRIDLIT_FILE
    serve
    ;;
esac
