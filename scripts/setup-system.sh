#!/usr/bin/env bash
# Installs what the tests need from the system, where apt is there to do it, and otherwise says what is missing.
# Arguments are further Debian packages that the caller found missing.
set -euo pipefail

missing=("$@")
node scripts/browser.mjs || missing+=(chromium)
# It only makes the tests faster, so it is asked for only where it is known to be packaged.
if [ -z "${CHROMIUM:-}" ] && grep -qsx ID=debian /etc/os-release; then
  command -v chromium-headless-shell >/dev/null || missing+=(chromium-headless-shell)
fi
if [ "$(uname)" = Linux ] && [ -z "$(fc-list :lang=ko 2>/dev/null)" ]; then missing+=(fonts-noto-cjk); fi
command -v g++ >/dev/null || missing+=(g++)
command -v python3 >/dev/null || missing+=(python3)
[ ${#missing[@]} -gt 0 ] || exit 0

if ! command -v apt-get >/dev/null; then
  echo "Please install: ${missing[*]}. A browser that is not on PATH can be named with CHROMIUM, FIREFOX or WEBKIT_DRIVER=/path/to/it." >&2
  exit 1
fi
echo "Installing ${missing[*]}"
as_root=()
[ "$(id -u)" = 0 ] || as_root=(sudo)
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes "${missing[@]}" >/dev/null
