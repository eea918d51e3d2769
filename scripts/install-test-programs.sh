#!/bin/sh
# Installs the programs that the tests drive, where they are missing. scripts/browsers.js looks in the same places.
set -eu

have() {
  for name in "$@"; do command -v "$name" >/dev/null && return 0; done
  return 1
}

debian=""
homebrew=""
# Takes a program's packages in Debian and Ubuntu, best first; its Homebrew package; and the names that it may go by.
need() {
  in_debian=$1 in_homebrew=$2
  shift 2
  have "$@" && return
  debian="$debian $in_debian"
  homebrew="$homebrew $in_homebrew"
}

need chromium,chromium-browser google-chrome "${CHROMIUM:-chromium}" chromium-browser google-chrome \
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
need firefox-esr,firefox firefox "${FIREFOX:-firefox-esr}" firefox /Applications/Firefox.app/Contents/MacOS/firefox
need poppler-utils poppler pdftotext
need shellcheck shellcheck shellcheck
# Only apt has WebKit with its driver. Elsewhere its tests say that they are skipped.
if have apt-get; then
  need webkit2gtk-driver,webkitgtk-webdriver "" WebKitWebDriver
  need xvfb "" xvfb-run
  need xauth "" xauth
fi
[ -n "$debian" ] || exit 0

# Prints the first of the packages that can be installed. apt also knows names that have nothing behind them.
installable() {
  for package in $(echo "$1" | tr , ' '); do
    if LC_ALL=C apt-cache policy "$package" | grep -q 'Candidate: [0-9]'; then
      echo "$package"
      return
    fi
  done
  echo "apt has no $1" >&2
}

# shellcheck disable=SC2086 # one word for each package
if have apt-get; then
  sudo=sudo
  [ "$(id -u)" != 0 ] || sudo=""
  $sudo apt-get update -qq
  packages=$(for choices in $debian; do installable "$choices"; done)
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages fonts-liberation
elif have brew; then
  brew install $homebrew
else
  echo "The tests need these on PATH:$debian. CHROMIUM and FIREFOX can name the browsers." >&2
  exit 1
fi
