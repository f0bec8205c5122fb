# shellcheck shell=bash
# What the scripts in this folder share: finding and installing what a build needs. Sourced, not run.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() { printf '\n==> %s\n' "$*" >&2; }
fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}
has() { command -v "$1" >/dev/null; }
is_windows() { [[ $OSTYPE == msys* || $OSTYPE == cygwin* ]]; }

# at_least HAVE WANT compares two version numbers.
at_least() {
  local have want
  IFS=. read -ra have <<<"${1%%-*}"
  IFS=. read -ra want <<<"$2"
  ((have[0] > want[0] || (have[0] == want[0] && have[1] >= want[1])))
}

# The folder that cargo builds in, wherever the user has put it.
target_folder() {
  cargo metadata --no-deps --format-version 1 | node -p 'JSON.parse(fs.readFileSync(0)).target_directory'
}

check_rust() {
  local have want
  want=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$root/Cargo.toml")
  has cargo && has rustc || fail "Greenwave needs Rust $want or newer: see https://rustup.rs"
  have=$(rustc --version | cut -d' ' -f2)
  at_least "$have" "$want" || fail "Greenwave needs Rust $want or newer, and this is $have: run 'rustup update'"
}

check_node() {
  local have want="Node 20.19, or 22.12 or newer"
  has node && has npm || fail "Greenwave needs $want, with npm: see https://nodejs.org"
  have=$(node -p process.versions.node)
  at_least "$have" 22.12 || { [[ $have == 20.* ]] && at_least "$have" 20.19; } ||
    fail "Greenwave needs $want, and this is $have: see https://nodejs.org"
}

# Notes a missing system package: lacks WHAT DEBIAN_PACKAGE.
lacks() {
  missing_names+=("$1")
  missing_packages+=("$2")
}

install_missing() {
  ((${#missing_packages[@]})) || return 0
  if ! has apt-get; then
    printf 'Install these with your package manager, then run this again:\n' >&2
    printf '  - %s\n' "${missing_names[@]}" >&2
    exit 1
  fi
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get)
  if ((EUID != 0)); then
    has sudo || fail "as root, run: apt-get update && apt-get install ${missing_packages[*]}"
    apt=(sudo "${apt[@]}")
  fi
  say "Installing with apt-get: ${missing_packages[*]}"
  # One broken third-party source fails the update, and needn't stop the installation.
  "${apt[@]}" update || say "Some package lists could not be updated; trying with those at hand"
  # Newer releases have renamed the driver's package.
  if [[ $(apt-cache show webkit2gtk-driver 2>/dev/null) != *Package:* ]]; then
    missing_packages=("${missing_packages[@]/webkit2gtk-driver/webkitgtk-webdriver}")
  fi
  "${apt[@]}" install --yes --no-install-recommends "${missing_packages[@]}"
}

install_rust_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  has rustup || fail "install rustfmt and clippy from where your Rust came from, then run this again"
  say "Installing with rustup: rustfmt clippy"
  rustup component add rustfmt clippy
}

install_npm_packages() {
  local installed=$root/ui/node_modules/.package-lock.json
  [[ -f $installed && ! $root/ui/package-lock.json -nt $installed ]] && return
  say "Installing with npm: the packages in ui/package-lock.json"
  npm --prefix "$root/ui" ci --include=dev --no-audit --no-fund
}

# prepare build|cross|test|install installs what is missing for that job.
prepare() {
  local missing_names=() missing_packages=()
  check_rust
  check_node
  # On Windows, cargo finds Microsoft's compiler by itself.
  has cc || is_windows || lacks "a C compiler" build-essential
  if [[ $OSTYPE == linux* ]]; then
    has pkg-config || lacks pkg-config pkg-config
    pkg-config --exists webkit2gtk-4.1 2>/dev/null ||
      lacks "WebKitGTK 4.1 with headers (Fedora: webkit2gtk4.1-devel; Arch: webkit2gtk-4.1)" libwebkit2gtk-4.1-dev
  fi
  if [[ $1 == cross ]]; then
    has llvm-rc || lacks "llvm-rc, which comes with LLVM" llvm
    install_rust_linters
  fi
  if [[ $1 == install ]]; then
    has sway || lacks sway sway
    if has dpkg; then
      has lintian || lacks lintian lintian
      has appstreamcli || lacks appstreamcli appstream
      has desktop-file-validate || lacks desktop-file-validate desktop-file-utils
      has rpm || lacks rpm rpm
    fi
  fi
  if [[ $1 == test || $1 == install ]]; then
    [[ $OSTYPE == linux* ]] || fail "the window tests need Linux; here, run: cargo test --workspace --exclude greenwave"
    has WebKitWebDriver || lacks "WebKitWebDriver, which comes with WebKitGTK" webkit2gtk-driver
    has Xvfb || lacks "Xvfb (Fedora: xorg-x11-server-Xvfb; Arch: xorg-server-xvfb)" xvfb
    has xdotool || lacks xdotool xdotool
    has chromium || has chromium-browser || lacks Chromium chromium
    has pgrep || lacks "pgrep (procps)" procps
    has dbus-daemon || lacks dbus-daemon dbus-daemon
    install_rust_linters
  fi
  install_missing
  install_npm_packages
}
