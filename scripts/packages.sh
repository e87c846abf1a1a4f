# shellcheck shell=bash
# The Debian packages that each job needs, and installing those that are missing. Source this file.

# shellcheck disable=SC2034  # the scripts that source this file use them
{
  play_packages=(g++ cmake ninja-build pkg-config gettext libsdl2-dev libsdl2-image-dev
    libcairo2-dev libpango1.0-dev libpng-dev libgif-dev libicu-dev libcli11-dev nlohmann-json3-dev
    libfmt-dev libzip-dev libpugixml-dev libgumbo-dev libmd4c-dev libmd4c-html0-dev libcsv-dev
    poppler-utils poppler-data libqrencode-dev zlib1g-dev fonts-noto-core fonts-wqy-microhei)
  check_packages=("${play_packages[@]}" libgtest-dev libbenchmark-dev xvfb xdotool python3 ccache
    lbreakouthd-data)
  web_packages=(emscripten esbuild librsvg2-bin cmake ninja-build nlohmann-json3-dev libfmt-dev
    libicu-dev)
  browser_packages=(chromium firefox-esr webkit2gtk-driver xvfb xauth dbus-daemon)
  install_packages=(dpkg-dev file desktop-file-utils appstream man-db)
  sanitize_packages=(clang libclang-rt-dev)
  lint_packages=(clang clang-format clang-tidy shellcheck git)
}

# Messages go to standard error, which leaves standard output to the game.
say() {
  echo "$*" >&2
}

# install_missing PACKAGE...
install_missing() {
  if ! command -v dpkg-query >/dev/null; then
    say "This is not Debian or Ubuntu, so install the equivalents of these yourself: $*"
    return
  fi
  local package missing=()
  for package in "$@"; do
    if [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
      missing+=("$package")
    fi
  done
  if ((${#missing[@]} == 0)); then return; fi

  say "Installing missing packages: ${missing[*]}"
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      say "There is no sudo here. As root, run: apt-get install ${missing[*]}"
      return 1
    fi
    as_root=(sudo "${as_root[@]}")
  fi
  # Standard input may be the text to play, so apt must not read it.
  "${as_root[@]}" apt-get update -qq </dev/null >&2 || say "Going on with the package lists at hand."
  "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "${missing[@]}" </dev/null >&2
}

# The page's parsers and its checks come from npm. Run it in the project's root.
install_node_modules() {
  if [[ node_modules/.package-lock.json -nt package-lock.json ]]; then return; fi
  command -v npm >/dev/null || install_missing npm
  npm ci --no-audit --no-fund --omit=optional </dev/null >&2
}

# Debian 12 lacks these, so they come from conda-forge, into the folder $python_tools. They stay off
# the PATH, where they would hide Debian's Python and libraries.
install_python_tools() {
  local tools=(python=3.12 pip nanobind scikit-build-core gymnasium pytest mypy ruff)
  python_tools=${XDG_CACHE_HOME:-$HOME/.cache}/broadside/python
  if [[ -f $python_tools/tools && $(<"$python_tools/tools") == "${tools[*]}" ]]; then return; fi
  if ! command -v micromamba >/dev/null; then
    say "Checking Python needs micromamba, which then brings: ${tools[*]}"
    return 1
  fi
  micromamba create --quiet --yes --prefix "$python_tools" --channel conda-forge "${tools[@]}" \
    </dev/null >&2
  echo "${tools[*]}" >"$python_tools/tools"
}

# configure_preset NAME [ARGUMENT...]: quietly, unless it fails.
configure_preset() {
  local log
  if ! log=$(cmake --preset "$@" 2>&1 </dev/null); then
    say "$log"
    return 1
  fi
}

# build_preset NAME: quietly, if there is nothing to do.
build_preset() {
  configure_preset "$1"
  cmake --build --preset "$1" </dev/null >&2
}
