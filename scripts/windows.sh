#!/usr/bin/env bash
# Run the tests with Windows Python under Wine, on Debian. It needs micromamba on the PATH.
#
#     scripts/windows.sh [ARGUMENTS]    the same as `python run.py test [ARGUMENTS]` on Windows
#
# The first run installs Wine, and puts about 1.6 GB in $WINE_HOME.
set -euo pipefail
project=$(cd "$(dirname "$0")/.." && pwd)
home=${WINE_HOME:-${XDG_CACHE_HOME:-$HOME/.cache}/baccarat-tui-wine}

export WINEPREFIX=$home/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=' LANG=C.UTF-8
export WINEPATH="Z:$home/python;Z:$home/python/Library/bin"

# Python does not start under Wine unless its output is a pipe.
# Root's power over read-only files is given up, since nobody on Windows has it.
windows() {
    $([ "$(id -u)" != 0 ] || echo setpriv --bounding-set=-dac_override) wine "$@" </dev/null 2>&1 | cat
}

if ! command -v wine >/dev/null; then
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    $as_root apt-get update -qq
    $as_root apt-get install -y -qq --no-install-recommends wine wine64
fi

if [ ! -e "$home/ready" ]; then
    rm -rf "$home/python" "$home/wheels"
    micromamba create -q -y -p "$home/python" --platform win-64 -c conda-forge python=3.11
    rm -rf "$home/python/lib" "$home/python/bin"  # on Windows these would clash with Lib
    # Wine has no network, so pip is given every wheel. It cannot load NumPy 2.
    python3 -m pip download -q -d "$home/wheels" --platform win_amd64 --python-version 3.11 \
        --only-binary=:all: numpy==1.26.4 colorama hatchling editables \
        $(python3 -c "
import tomllib
project = tomllib.load(open('$project/pyproject.toml', 'rb'))['project']
print(*project['dependencies'], *project['optional-dependencies']['test'])")
    windows wineboot -i
    windows winecfg -v win10
    touch "$home/ready"
fi

# A copy, so that the Windows .launcher does not take the place of this checkout's own.
mkdir -p "$home/checkout"
find "$home/checkout" -mindepth 1 -maxdepth 1 ! -name .launcher -exec rm -rf {} +
(cd "$project" && git ls-files -co --exclude-standard | tar -cf - --ignore-failed-read -T -) |
    tar -xf - -C "$home/checkout"
cd "$home/checkout"
PIP_CONFIG_FILE=nul PIP_NO_INDEX=1 PIP_FIND_LINKS="Z:$home/wheels" \
    windows "$home/python/python.exe" run.py test "$@"
