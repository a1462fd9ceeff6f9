# The system packages that the build needs, found by what they provide and named as on Debian and Ubuntu.

has() { command -v "$1" >/dev/null; }

missing_required() {
  { has c++ && has make; } || echo build-essential
  has cmake || echo cmake
  [[ -n ${LIBCLANG_PATH:-} || $(PATH=$PATH:/sbin ldconfig -p) == *libclang[-.][0-9s]* ]] || echo libclang-dev
  python3 -c 'import ensurepip' 2>/dev/null || echo python3-venv
  [[ -f $(python3 -c 'import sysconfig; print(sysconfig.get_path("include"))' 2>/dev/null)/Python.h ]] ||
    echo python3-dev
}

# ccache saves compiling llama.cpp again; `ip` gives the demo and the tests a network of their own.
missing_optional() {
  has ccache || echo ccache
  PATH=$PATH:/sbin has ip || echo iproute2
}

install_system_packages() {
  local required optional
  has cargo || fail "cargo is not on PATH. Install Rust from https://rustup.rs"
  required=$(missing_required | xargs)
  optional=$(missing_optional | xargs)
  if [[ -n $required$optional && $EUID == 0 ]] && has apt-get; then
    say "Installing system packages: $required $optional"
    apt-get update -qq
    # shellcheck disable=SC2086 # one word a package
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $required $optional
  elif [[ -n $required ]]; then
    fail "System packages are missing. On Debian or Ubuntu: sudo apt-get install $required $optional"
  elif [[ -n $optional ]]; then
    say "Going on without optional packages. On Debian or Ubuntu: sudo apt-get install $optional"
  fi
}
