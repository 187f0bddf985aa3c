# shellcheck shell=sh
# Chooses the back end, for `make run` and `make play`. Source it, with BACK_ENDS set to the names that there are.

has_display() { [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] || [ "$(uname)${SSH_TTY:-}" = Darwin ]; }

# require_one_of TARGET VARIABLE VALUE CHOICES
require_one_of() {
    case " $4 " in *" $3 "*) return ;; esac
    echo "make $1: $2 is \"$3\"; choose one of: $4" >&2
    exit 2
}

# choose_backend TARGET [HOST]: sets BACKEND, unless the user has. HOST is another name for it on make's command line.
choose_backend() {
    if [ -n "${2:-}" ]; then
        BACKEND=$2
        require_one_of "$1" HOST "$BACKEND" "$BACK_ENDS"
    elif [ -n "${BACKEND:-}" ]; then
        require_one_of "$1" BACKEND "$BACKEND" "$BACK_ENDS"
    elif ! [ -t 0 ] || ! [ -t 1 ]; then
        BACKEND=headless
    elif has_display && command -v sdl2-config >/dev/null; then
        BACKEND=sdl2
    else
        BACKEND=terminal
    fi
}
