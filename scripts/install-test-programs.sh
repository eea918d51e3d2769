#!/bin/sh
# Installs the programs that the tests drive, where they are missing. scripts/browsers.js looks in the same places.
set -eu

have() {
  for name in "$@"; do command -v "$name" >/dev/null && return 0; done
  return 1
}

debian=""
homebrew=""
# Takes a program's Debian package, its Homebrew package, and the names that it may go by.
need() {
  in_debian=$1 in_homebrew=$2
  shift 2
  have "$@" && return
  debian="$debian $in_debian"
  homebrew="$homebrew $in_homebrew"
}

need chromium google-chrome "${CHROMIUM:-chromium}" chromium-browser google-chrome \
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
need firefox-esr firefox "${FIREFOX:-firefox-esr}" firefox /Applications/Firefox.app/Contents/MacOS/firefox
need poppler-utils poppler pdftotext
need shellcheck shellcheck shellcheck
[ -n "$debian" ] || exit 0

# shellcheck disable=SC2086 # one word for each package
if have apt-get; then
  sudo=sudo
  [ "$(id -u)" != 0 ] || sudo=""
  $sudo apt-get update -qq
  # Ubuntu has no ESR package.
  apt-cache show firefox-esr >/dev/null 2>&1 || debian=$(echo "$debian" | sed s/firefox-esr/firefox/)
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $debian fonts-liberation
elif have brew; then
  brew install $homebrew
else
  echo "The tests need these on PATH:$debian. CHROMIUM and FIREFOX can name the browsers." >&2
  exit 1
fi
