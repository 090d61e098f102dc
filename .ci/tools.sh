# shellcheck shell=bash
# Sourced from the project's root. Fetches missing tools, into target/tools where they run
# from there.

tools=$PWD/target/tools
export PATH=$PATH:$tools/root/usr/bin
libs=$(uname -m)-linux-gnu
export LD_LIBRARY_PATH=$tools/root/usr/lib/$libs:$tools/root/lib/$libs${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}

step() { printf '\n== %s\n' "$*"; }

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

# install_packages PACKAGE...: installs those that are missing, for tools that cannot be moved.
install_packages() {
  local package
  for package; do
    [ "$(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null)" = installed ] && continue
    command -v apt-get >/dev/null || fail "install $* and run this again"
    as_root apt-get -qq update
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq install -y --no-install-recommends "$@" >/dev/null
    return
  done
}

# need COMMAND PACKAGE: unpacks a Debian package and its missing dependencies. Installing QEMU
# instead can make apt remove a newer qemu-utils.
need() {
  type -P "$1" >/dev/null && return
  command -v apt-get >/dev/null || fail "install $1 and run this again"
  local apt=(apt-get -qq -o Debug::NoLocking=1 -o "Dir::State::lists=$tools/lists"
    -o "Dir::Cache=$tools/apt" -o "APT::Sandbox::User=$(id -un)")
  mkdir -p "$tools/lists/partial" "$tools/apt/archives/partial"
  "${apt[@]}" update
  "${apt[@]}" install -y --download-only --no-install-recommends "$2" >/dev/null
  for deb in "$tools"/apt/archives/*.deb; do
    dpkg -x "$deb" "$tools/root"
    rm "$deb"
  done
}

# Puts Node on the PATH, and the tools that package.json pins: tsc, eslint and the browser driver.
need_node() {
  export PATH=$PWD/node_modules/.bin:$tools/node/bin:$PATH
  if ! node -e 'process.exit(+(process.versions.node < "20.19"))' 2>/dev/null; then
    command -v micromamba >/dev/null || fail "install Node 20.19 or later and run this again"
    micromamba create -q -y -p "$tools/node" -c conda-forge nodejs=22.22.3
    hash -r
  fi
  [ node_modules/.package-lock.json -nt package-lock.json ] ||
    npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
}

# Puts Python on the PATH, with mypy, Ruff, NumPy and MicroPython.
need_python() {
  export PATH=$tools/python/bin:$PATH:$tools/micropython/bin
  if [ ! -x "$tools/python/bin/ruff" ]; then
    python3 -c 'import ensurepip' 2>/dev/null || install_packages python3 python3-venv
    python3 -m venv "$tools/python"
    "$tools/python/bin/pip" install -q --disable-pip-version-check mypy==2.5.0 ruff==0.17.8
  fi
  python3 -c 'import numpy' 2>/dev/null ||
    "$tools/python/bin/pip" install -q --disable-pip-version-check numpy==2.4.6
  if ! type -P micropython >/dev/null; then
    command -v micromamba >/dev/null || fail "install MicroPython and run this again"
    micromamba create -q -y -p "$tools/micropython" -c conda-forge micropython=1.29.0
  fi
}

# Prints where the source of this toolchain's `core` is.
core_source() {
  local version prefix
  version=$(rustc -V | cut -d' ' -f2)
  prefix=$(rustc --print sysroot)
  if [ ! -d "$prefix/lib/rustlib/src" ]; then
    if command -v micromamba >/dev/null; then
      prefix=$tools/rust-src-$version
      [ -d "$prefix/lib" ] ||
        micromamba create -q -y -p "$prefix" -c conda-forge --no-deps "rust-src=$version" >&2 ||
        return
    else
      rustup component add rust-src >&2 || return
    fi
  fi
  echo "$prefix/lib/rustlib/src/rust/library"
}

# cross_from_source TARGET COMMAND ARGS...: runs cargo with a `core` built for TARGET.
cross_from_source() {
  local source
  source=$(core_source) || return
  RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$source \
    cargo "$2" --locked --release --target "$1" \
    -Zbuild-std=core -Zbuild-std-features=compiler-builtins-mem "${@:3}"
}

# cross TARGET COMMAND ARGS...: the same, but with rustup's copy of TARGET if it is installed.
cross() {
  if [ -d "$(rustc --print sysroot)/lib/rustlib/$1" ]; then
    cargo "$2" --locked --release --target "$1" "${@:3}"
  else
    cross_from_source "$@"
  fi
}
