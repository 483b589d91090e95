# shellcheck shell=bash
# Sourced by the commands in web/. Leaves them in that folder.
set -euo pipefail

# These two may be relative to the caller's folder.
[[ ${CARGO_TARGET_DIR:-/} == /* ]] || CARGO_TARGET_DIR=$PWD/$CARGO_TARGET_DIR
[[ ${OVERFIT_LAB:-/} == /* ]] || OVERFIT_LAB=$PWD/$OVERFIT_LAB
cd "$(dirname "${BASH_SOURCE[0]}")/.."

fail() {
    echo "$*" >&2
    exit 1
}

need() {
    command -v "$1" >/dev/null || fail "$1 is missing. $2"
}

install_packages() {
    need node "Install Node.js 26 or later."
    need npm "It comes with Node.js."
    (($(node -p 'parseInt(process.versions.node)') >= 26)) || fail "Node.js $(node --version) is too old. Install 26 or later."
    if ! cmp -s package-lock.json node_modules/.installed; then
        npm ci --ignore-scripts >&2
        cp package-lock.json node_modules/.installed
    fi
}

need_site_and_browser() {
    [[ -f dist/index.html ]] || fail "There is no site in web/dist. Run web/build first."
    need "${CHROMIUM:-chromium}" "Install Chromium, or name it in CHROMIUM."
    CHROMIUM=$(command -v "${CHROMIUM:-chromium}")
    export CHROMIUM
}

# Runs a cargo build, and prints the path of the last file that it made.
built_by() {
    (cd .. && "$@" --locked --no-default-features --message-format=json-render-diagnostics) | node tools/artifact.js
}

find_native_program() {
    if [[ -z ${OVERFIT_LAB:-} ]]; then
        need cargo "Install Rust from https://rustup.rs."
        OVERFIT_LAB=$(built_by cargo build --features files)
    fi
    [[ -x $OVERFIT_LAB ]] || fail "OVERFIT_LAB names no program: $OVERFIT_LAB"
    export OVERFIT_LAB
}
