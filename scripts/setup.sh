# shellcheck shell=bash
# Installs what dev.sh needs. Each step does nothing when its result is already there.

WASM_PACK_VERSION=0.15.1

say() { echo "gridlit: $*" >&2; }

has() { command -v "$1" >/dev/null; }

check_prerequisites() {
  local missing=()
  has rustup || missing+=("rustup, from https://rustup.rs")
  has cc || missing+=("a C compiler (Debian: build-essential; macOS: xcode-select --install)")
  if ! has npm || ! node -e 'process.exit(process.features.require_module ? 0 : 1)' 2>/dev/null; then
    missing+=("Node 20.19, 22.12 or later, with npm, from https://nodejs.org")
  fi
  ((${#missing[@]} == 0)) && return
  printf 'gridlit: please install %s\n' "${missing[@]}" >&2
  exit 1
}

# install_tool PROGRAM CRATE VERSION
install_tool() {
  [[ $(".tools/bin/$1" --version 2>/dev/null) == "$1 $3" ]] && return
  say "Building $2 $3, which takes about a minute, once."
  # A debug build is several times quicker to compile, and quick enough to run.
  cargo install --quiet --locked --debug --force --root .tools "$2@$3"
}

set_up() {
  check_prerequisites
  [[ $(rustup target list --installed) == *wasm32-unknown-unknown* ]] || rustup target add wasm32-unknown-unknown
  install_tool wasm-pack wasm-pack "$WASM_PACK_VERSION"
  install_tool wasm-bindgen wasm-bindgen-cli "$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)"
  # The package's own `prepare` script is this build, so npm must not run it from here.
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --ignore-scripts --no-audit --no-fund
}

is_debian() { grep -qs '^ID=debian$' /etc/os-release; }

# Installs Debian packages where that needs no password, and fails elsewhere.
install_debian_packages() {
  has dpkg-query || return 1
  local package missing=() as_root=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]} == 0)) && return
  ((EUID == 0)) || as_root=(sudo -n)
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

set_up_browser() {
  [[ -n ${CHROMIUM-} ]] || has chromium || { is_debian && install_debian_packages chromium; } || playwright install chromium
}

set_up_tests() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy
  local packages=(libgl1-mesa-dri libegl1 libegl-mesa0 libgles2 firefox-esr xvfb xauth assimp-testmodels python3)
  if ! { is_debian && install_debian_packages "${packages[@]}"; }; then
    say "Some tests need these Debian packages, and are skipped without them: ${packages[*]}"
    [[ -z ${CI-} ]] || exit 1
  fi
  set_up_browser
}

set_up_benchmarks() {
  local packages=(libembree-dev libosmesa6-dev glmark2-data time)
  install_debian_packages "${packages[@]}" ||
    say "Some benchmarks need these Debian packages, and fail without them: ${packages[*]}"
  set_up_browser
  [[ benches/web/node_modules/.package-lock.json -nt benches/web/package-lock.json ]] ||
    npm ci --prefix benches/web --ignore-scripts --no-audit --no-fund
}
