#!/usr/bin/env bash
# Installs each package in an empty folder, the ways that a stranger would, and runs it.
set -euo pipefail
cd "$(dirname "$0")/../.."
repo=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# One folder for every Rust build here, so that the dependencies compile once.
export CARGO_TARGET_DIR=$repo/target/packages

expect() {
  [[ $2 == *"$3"* ]] || { printf '%s: expected "%s" in:\n%s\n' "$1" "$3" "$2" >&2; exit 1; }
  echo "ok: $1"
}

# A repository of the working tree, so that uncommitted changes are tested too.
git init --quiet "$scratch/source"
git ls-files -z --cached --others --exclude-standard | tar -c --null -T - | tar -x -C "$scratch/source"
git -C "$scratch/source" add --all
git -C "$scratch/source" -c user.name=test -c user.email=test@example.com commit --quiet -m source
url=file://$scratch/source

run_programs() {
  local bin=$scratch/$1/bin
  expect "$1: gridlit line" "$("$bin/gridlit" line 0 0 1 1 --algorithm bresenham --format json)" "[[0,0],[1,1]]"
  expect "$1: gridlit --help" "$("$bin/gridlit" --help)" "Examples"
  echo '%dhrender; %dim 4 4; %shade triangle; |;' >"$scratch/empty.dh"
  "$bin/dhrender" "$scratch/$1.png" "$scratch/empty.dh"
  expect "$1: dhrender" "$(head -c 4 "$scratch/$1.png" | tail -c 3)" PNG
}

cargo package --quiet --locked --no-verify --allow-dirty -p gridlit
tar -xzf "$CARGO_TARGET_DIR"/package/gridlit-*.crate -C "$scratch"
crate=$(echo "$scratch"/gridlit-*)
cd "$scratch"
cargo install --quiet --debug --locked --path "$crate" --root "$scratch/from-crate"
run_programs from-crate
cargo install --quiet --debug --locked --git "$url" --root "$scratch/from-git"
run_programs from-git

# With a panic handler of its own and no allocator, this links only if nothing needs std or alloc.
cp -R "$repo/tests/packages/bare" bare
cat >bare/Cargo.toml <<END
package = { name = "bare", edition = "2024" }
lib = { crate-type = ["cdylib"], path = "lib.rs" }
dependencies.gridlit = { path = "$crate", default-features = false, features = ["embedded-graphics"] }
END
cargo build --quiet --manifest-path bare/Cargo.toml --target wasm32-unknown-unknown
count='new WebAssembly.Instance(new WebAssembly.Module(fs.readFileSync(process.argv[1]))).exports.count()'
expect "no std, no allocator" "$(node -p "'lit ' + $count" "$CARGO_TARGET_DIR/wasm32-unknown-unknown/debug/bare.wasm")" "lit 10"
expect "no CLI or wasm dependencies" "$(cargo tree --manifest-path bare/Cargo.toml | grep -cE 'clap|wasm|rayon' || true) found" "0 found"

run_app() {
  cp -R "$repo/tests/packages/app" "$1"
  (cd "$1" && npm install --silent --no-audit --no-fund "$2")
  expect "$1: Node" "$(node "$1/main.js")" "8 pixels"
  "$repo/node_modules/.bin/tsc" --ignoreConfig --noEmit --strict --allowJs --checkJs --module nodenext --lib esnext,dom "$1/main.js"
  node "$repo/tests/packages/in-browser.mjs" "$scratch/$1"
  echo "ok: $1: types, Vite and the pages under a sub-path"
}

(cd "$scratch/source" && cp -R "$repo/dist" "$repo/pkg" . && npm pkg delete scripts && npm pack --silent --pack-destination "$scratch" >/dev/null)
run_app from-tarball "$(echo "$scratch"/gridlit-*.tgz)"
# npm builds the package in a clone of its own.
run_app from-git-url "git+$url"
