# These functions find or install the programs that the browser tests run. They need setup.sh to be sourced.

can_apt() { [ "$(id -u)" = 0 ] && have apt-get; }

apt_install() {
  step "Installing $* with apt"
  DEBIAN_FRONTEND=noninteractive apt-get install --yes --quiet=2 \
    -o Acquire::Retries=3 -o Dpkg::Use-Pty=0 -o DPkg::Lock::Timeout=120 "$@" >/dev/null ||
    fail "apt could not install $*: check the connection and run this again."
}

# A failed update is not fatal, because the packages may come from a source that did answer.
apt_update() { apt-get update --quiet=2 -o Acquire::Retries=3 >&2 || step "apt could not update every source"; }

run_javascript() { node --input-type=module --eval "$1"; }

need_chrome() {
  local found
  found=$(run_javascript "
    import { existsSync } from 'node:fs';
    import { chromium } from '@playwright/test';
    import { findChrome } from './tests/support/programs.js';
    try {
      if (findChrome() || existsSync(chromium.executablePath())) console.log('yes');
    } catch (error) {
      console.error('knightwalk:', error.message);
      process.exit(1);
    }")
  [ -n "$found" ] && return

  local libraries=""
  if can_apt; then
    apt_update
    # Debian packages the headless shell. Ubuntu has only a snap, so there Playwright downloads the browser.
    if [[ "$(LC_ALL=C apt-cache policy chromium-headless-shell)" =~ Candidate:\ [0-9] ]]; then
      apt_install chromium-headless-shell fonts-dejavu-core
      return
    fi
    libraries=--with-deps
  fi
  step "Downloading Playwright's Chromium"
  node_modules/.bin/playwright install $libraries chromium >&2 ||
    fail "the tests need a browser: install Chrome or Chromium, or set KNIGHTWALK_CHROME to its path."
}

# Prints a line for each group of tests whose programs are not installed.
reasons_to_skip() {
  run_javascript "
    import { reasonsToSkip } from './tests/support/optional-programs.js';
    for (const reason of reasonsToSkip()) console.log(reason);"
}
