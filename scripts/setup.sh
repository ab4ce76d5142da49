# Shared by the scripts: installs what is missing, and nothing when all is there.
# shellcheck shell=bash

ROOT="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)"
VENV="$ROOT/.venv"
VENV_PYTHON="$VENV/bin/python"
if [[ $OSTYPE == msys || $OSTYPE == cygwin ]]; then # Git Bash, on Windows
  ROOT="$(cygpath --mixed "$ROOT")"
  VENV_PYTHON="$VENV/Scripts/python.exe"
fi

# Each library that Qt loads, with the Debian package that has it.
QT_LIBRARIES=(
  libEGL.so.1:libegl1 libGL.so.1:libgl1 libglib-2.0.so.0:libglib2.0-0 libdbus-1.so.3:libdbus-1-3
  libfontconfig.so.1:libfontconfig1 libxkbcommon.so.0:libxkbcommon0
  libgssapi_krb5.so.2:libgssapi-krb5-2
)
X11_LIBRARIES=(
  libxkbcommon-x11.so.0:libxkbcommon-x11-0 libX11-xcb.so.1:libx11-xcb1
  libxcb-cursor.so.0:libxcb-cursor0 libxcb-icccm.so.4:libxcb-icccm4 libxcb-image.so.0:libxcb-image0
  libxcb-keysyms.so.1:libxcb-keysyms1 libxcb-randr.so.0:libxcb-randr0
  libxcb-render-util.so.0:libxcb-render-util0 libxcb-shape.so.0:libxcb-shape0
  libxcb-sync.so.1:libxcb-sync1 libxcb-util.so.1:libxcb-util1 libxcb-xfixes.so.0:libxcb-xfixes0
  libxcb-xkb.so.1:libxcb-xkb1
)
WAYLAND_LIBRARIES=(
  libwayland-client.so.0:libwayland-client0 libwayland-cursor.so.0:libwayland-cursor0
  libwayland-egl.so.1:libwayland-egl1
)
# Each program that builds the Windows installer on Linux, with the Debian package that has it.
WINE_PROGRAMS=(
  wine:wine wineserver:wine64 makensis:nsis x86_64-w64-mingw32-ld:binutils-mingw-w64-x86-64
  unshare:util-linux
)

say() { echo "dicepeer: $*" >&2; }

# Installs Debian packages as root or through sudo, or else prints the command and fails.
install_packages() {
  (($#)) || return 0
  local command="apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq"
  command+=" --no-install-recommends $*"
  if command -v apt-get >/dev/null; then
    say "installing system packages: $*"
    if ((EUID == 0)); then
      sh -c "$command" </dev/null >&2 && return
    elif command -v sudo >/dev/null && { [[ -t 0 ]] || sudo -n true 2>/dev/null; }; then
      sudo sh -c "$command" >&2 && return
    fi
  fi
  say "some system packages are missing. On Debian or Ubuntu, run:"
  echo "  sudo apt-get update && sudo apt-get install $*" >&2
  return 1
}

# Takes LIBRARY:PACKAGE pairs.
set_up_libraries() {
  [[ $OSTYPE == linux* ]] || return 0
  local known pair missing=()
  known="$(PATH="$PATH:/sbin:/usr/sbin" ldconfig -p)"
  for pair in "$@"; do
    [[ $known == *"${pair%%:*} "* ]] || missing+=("${pair#*:}")
  done
  install_packages "${missing[@]}"
}

# Takes PROGRAM:PACKAGE pairs.
set_up_programs() {
  local pair missing=()
  for pair in "$@"; do
    PATH="$PATH:/sbin:/usr/sbin" command -v "${pair%%:*}" >/dev/null || missing+=("${pair#*:}")
  done
  install_packages "${missing[@]}"
}

find_python() {
  local python
  for python in "${PYTHON:-python3}" python3.{11..15} python; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$python"
      return
    fi
  done
  say "Python 3.11 or later is needed, and none was found."
  return 1
}

# Makes .venv, with the development tools too if the argument is "dev".
set_up_python() {
  local extras="${1:-}" wanted python
  wanted="$ROOT $(cksum <"$ROOT/pyproject.toml")"
  if [[ -x $VENV_PYTHON && -f $VENV/installed ]]; then
    case "$(<"$VENV/installed")" in "$wanted dev" | "$wanted $extras") return ;; esac
  fi
  if ! "$VENV_PYTHON" -m pip --version >/dev/null 2>&1; then
    python="$(find_python)"
    if ! "$python" -c 'import ensurepip' 2>/dev/null; then
      install_packages "$("$python" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])')"
    fi
    "$python" -m venv --clear "$VENV"
  fi
  say "installing Python packages into .venv"
  "$VENV_PYTHON" -m pip install --quiet --disable-pip-version-check \
    --editable "$ROOT${extras:+[$extras]}" >&2
  echo "$wanted $extras" >"$VENV/installed"
}
