# What the scripts share: getting uv, the dependencies and the system's libraries. It is sourced.
# It keeps to macOS's bash 3.2, never changes folder, and leaves standard output and piped input alone.
# shellcheck shell=bash

ROOT=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)
TOOLS=$ROOT/.tools
PYTHON=$ROOT/.venv/bin/python
OLDEST_UV=0.10 # older ones do not know every setting in pyproject.toml
REFUSED=2      # the status of `install_packages` when the user says no

export UV_PROJECT_ENVIRONMENT=$ROOT/.venv
export PATH=$ROOT/.venv/bin:$TOOLS/bin:$PATH
unset VIRTUAL_ENV

say() { printf '%s\n' "$*" >&2; }
die() { say "$@"; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

# --- Python's packages

# Makes the environment match the lock file. The arguments are for `uv sync`.
sync_dependencies() {
    has_recent_uv || install_uv
    set -- sync --frozen --inexact --quiet --project "$ROOT" "$@"
    # onnxruntime's last wheels for Intel Macs are for Python 3.13.
    [ "$(uname -sm)" != "Darwin x86_64" ] || set -- "$@" --python '>=3.11,<3.14'
    uv "$@" --check </dev/null >/dev/null 2>&1 && return
    say "Installing voicehost's Python packages, and a Python if none here suits them. This can take a few minutes."
    uv "$@" </dev/null >&2 || die "I could not install them, for the reason above."
}

has_recent_uv() {
    uv --version 2>/dev/null | awk -v oldest="$OLDEST_UV" '
        { split($2, own, "."); split(oldest, least, ".") }
        END { exit !(NR && own[1] * 1000 + own[2] >= least[1] * 1000 + least[2]) }'
}

install_uv() {
    local python
    python=$(find_python) || die "I need uv (https://docs.astral.sh/uv/), or Python 3.8 or later to install it with."
    say "Installing uv into $TOOLS."
    if ! "$python" -m pip --version >/dev/null 2>&1; then
        if "$python" -m venv --clear "$TOOLS/pip" >/dev/null 2>&1; then
            python=$TOOLS/pip/bin/python
        else # Debian's Python comes with neither pip nor ensurepip
            install_packages pip || die "I need pip or uv. Install either, and try again."
        fi
    fi
    # With --target, pip leaves the system's packages alone, so an externally managed Python allows it.
    PIP_USER=0 PIP_REQUIRE_VIRTUALENV=0 PIP_ROOT_USER_ACTION=ignore PIP_DISABLE_PIP_VERSION_CHECK=1 \
        "$python" -m pip install --quiet --upgrade --only-binary uv --target "$TOOLS" "uv>=$OLDEST_UV" \
        </dev/null >&2 || die "I could not install uv, for the reason above."
    hash -r
}

# Any that can install uv will do, since uv then finds or fetches one that suits voicehost.
find_python() {
    local name
    for name in python3 python python3.11 python3.12 python3.13 python3.14 python3.15; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 8))' 2>/dev/null; then
            echo "$name"
            return
        fi
    done
    return 1
}

# --- The system's packages

# Prints those of its arguments that this machine lacks.
lacking() {
    local need
    for need in "$@"; do
        is_met "$need" || echo "$need"
    done
}

is_met() {
    case $(uname):$1 in
        *:chromium) has chromium || has chromium-browser || has google-chrome ;;
        # There, sounddevice brings PortAudio and the system has voices; the virtual sound card is Linux's.
        Darwin:*) true ;;
        *:portaudio) has_library libportaudio.so.2 ;;
        *:espeak-ng) has_library libespeak-ng.so.1 ;;
        *:strace) has strace ;;
        *:pulseaudio) has pulseaudio ;;
        *:pulseaudio-utils) has pactl && has paplay ;;
        *:alsa-pulse) compgen -G '/usr/lib*/alsa-lib/*_pcm_pulse.so' || compgen -G '/usr/lib/*/alsa-lib/*_pcm_pulse.so' ;;
    esac >/dev/null
}

has_library() { "$PYTHON" -IS -c 'import ctypes, sys; ctypes.CDLL(sys.argv[1])' "$1" 2>/dev/null; }

package_for() {
    case $1 in
        apt-get:portaudio) echo libportaudio2 ;;
        apt-get:alsa-pulse) echo libasound2-plugins ;;
        dnf:alsa-pulse) echo alsa-plugins-pulseaudio ;;
        pacman:alsa-pulse) echo alsa-plugins ;;
        pacman:pulseaudio-utils) echo libpulse ;;
        pacman:pip) echo python-pip ;;
        brew:pip) echo python ;;
        *:pip) echo python3-pip ;;
        *) echo "${1#*:}" ;;
    esac
}

# Installs what meets these needs, asking first unless root. It never removes anything to make room.
install_packages() {
    local manager need command sudo=''
    for manager in apt-get dnf pacman brew ''; do
        has "$manager" && break
    done
    case $manager in
        apt-get) command='apt-get install -qq --yes --no-remove --no-install-recommends' ;;
        dnf) command='dnf install --quiet --assumeyes' ;;
        pacman) command='pacman --sync --needed --noconfirm --noprogressbar' ;;
        brew) command='brew install' ;;
        *) say "Please install these with your system's package manager: $*."; return 1 ;;
    esac
    for need in "$@"; do
        command="$command $(package_for "$manager:$need")"
    done
    if [ "$(id -u)" = 0 ]; then
        say "Installing system packages: $command"
    else
        [ "$manager" = brew ] || sudo=sudo
        say "Some system packages are missing. This installs them: ${sudo:+sudo }$command"
        [ -t 0 ] || return 1
        agrees "Shall I run it?" || return "$REFUSED"
    fi
    # The lists may be empty or stale; one unreachable source among them need not stop the rest.
    if [ "$manager" = apt-get ]; then $sudo apt-get update -qq </dev/null >&2 || true; fi
    # shellcheck disable=SC2086 # the command's words are ours, and have no spaces
    $sudo env DEBIAN_FRONTEND=noninteractive $command </dev/null >&2 || return 1
}

agrees() {
    local reply
    read -r -p "$1 Type yes or no: " reply || return 1
    case $reply in [Yy] | [Yy][Ee][Ss]) true ;; *) false ;; esac
}
