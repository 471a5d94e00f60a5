#!/bin/sh
# Runs the tests on Windows Python under Wine: sh tests/windows/wine.sh [PYTEST ARGUMENTS]
# It needs Wine and micromamba. What it sets up stays in $WINDOWS for the next run.
set -eu

PYTHON=${PYTHON:-python3}
WINDOWS=$(realpath -m "${WINDOWS:-${XDG_CACHE_HOME:-$HOME/.cache}/jotto-tui-wine}")
SITE=$WINDOWS/python/Lib/site-packages
ON_DRIVE_Z=Z:$(printf %s "$WINDOWS/python" | tr / '\\')

export WINEPREFIX="$WINDOWS/prefix" WINEPATH="$ON_DRIVE_Z;$ON_DRIVE_Z\\Library\\bin"
export WINEDEBUG=-all WINEDLLOVERRIDES=winedbg.exe=d LANG=C.UTF-8 JOTTO_HOME='C:\jotto'

need() {
    command -v "$1" >/dev/null || { echo "This needs $1. $2" >&2; exit 1; }
}

# Python under Wine cannot take a file or a terminal as a stream, so it gets pipes.
windows_python() {
    status=$(mktemp)
    { echo | wine "$WINDOWS/python/python.exe" "$@" 2>&1 && echo 0 >"$status"; } | cat
    passed=$(cat "$status")
    rm "$status"
    [ "$passed" = 0 ]
}

set_up_python() {
    need micromamba "It brings Windows Python from conda-forge."
    rm -rf "$WINDOWS/python" "$WINDOWS/prefix" "$WINDOWS/installed"
    mkdir -p "$WINDOWS"
    micromamba create -q -y -p "$WINDOWS/python" --platform win-64 -c conda-forge python=3.13
    wineboot -i
    wine winecfg -v win10
    # These three work around gaps in Wine 8.
    wine reg add 'HKCU\Software\Wine\AppDefaults\python.exe\DllOverrides' \
        /v ucrtbase /d native,builtin /f
    rm "$WINDOWS/python/DLLs/_wmi.pyd"
    echo 'import _winapi; del _winapi.CopyFile2' >"$SITE/sitecustomize.py"
    touch "$WINDOWS/ready"
}

requirements() {
    "$PYTHON" -c 'import tomllib
project = tomllib.load(open("pyproject.toml", "rb"))["project"]
print(*project["dependencies"], *project["optional-dependencies"]["test"], sep="\n")'
    # pip here leaves out what is only needed on Windows.
    printf '%s\n' colorama setuptools
}

install_requirements() {
    requirements >"$WINDOWS/wanted.txt"
    cmp -s "$WINDOWS/wanted.txt" "$WINDOWS/requirements.txt" && [ -f "$WINDOWS/installed" ] && return
    "$PYTHON" -m pip install -q --upgrade --platform win_amd64 --python-version 3.13 \
        --only-binary :all: --target "$SITE" -r "$WINDOWS/wanted.txt"
    mv "$WINDOWS/wanted.txt" "$WINDOWS/requirements.txt"
}

install_project() {
    this_checkout="$PWD $(cksum <pyproject.toml)"
    [ "$(cat "$WINDOWS/installed" 2>/dev/null)" = "$this_checkout" ] && return
    windows_python -m pip install -q --no-build-isolation --no-deps --no-index -e .
    echo "$this_checkout" >"$WINDOWS/installed"
}

need wine "On Debian: apt-get install --no-install-recommends wine wine64"
[ -f "$WINDOWS/ready" ] || set_up_python
install_requirements
install_project
# A test can stall under Wine. The timeout makes it fail by name, so that the run still ends.
windows_python -m pytest -q -p no:cacheprovider \
    -o faulthandler_timeout=240 -o faulthandler_exit_on_timeout=true "$@"
