#!/bin/sh
# Installs the programs that the tests drive, where they are missing.
set -eu

have() {
  for name in "$@"; do command -v "$name" >/dev/null && return 0; done
  return 1
}

missing=""
have "${CHROMIUM:-chromium}" chromium-browser google-chrome || missing="$missing chromium"
have "${FIREFOX:-firefox-esr}" firefox || missing="$missing firefox-esr"
have pdftotext || missing="$missing poppler-utils"
have shellcheck || missing="$missing shellcheck"
[ -n "$missing" ] || exit 0

if ! have apt-get; then
  echo "The tests need these programs on PATH:$missing. CHROMIUM and FIREFOX can name the browsers." >&2
  exit 1
fi
sudo=sudo
[ "$(id -u)" != 0 ] || sudo=""
$sudo apt-get update -qq
# shellcheck disable=SC2086 # one word for each package
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing fonts-liberation
