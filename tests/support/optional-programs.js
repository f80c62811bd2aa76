import { findProgram } from './programs.js';

/** Other builds of Firefox, such as Ubuntu's snap, cannot read a test's files, so they are used only when named. */
const firefox = process.env.KNIGHTWALK_FIREFOX || 'firefox-esr';

/** The programs that each optional group of tests runs, and the Debian packages that hold them. */
const needs = {
  Firefox: { programs: [firefox], packages: 'firefox-esr' },
  WebKit: { programs: ['WebKitWebDriver', 'Xvfb'], packages: 'webkit2gtk-driver xvfb' },
  Jekyll: { programs: ['jekyll'], packages: 'jekyll jekyll-theme-minima' },
  Hugo: { programs: ['hugo'], packages: 'hugo' },
};

export const findFirefox = () => findProgram(firefox);

/** Why a group cannot run here, or nothing if it can. */
export function whyNot(group) {
  const { programs, packages } = needs[group];
  const missing = programs.filter((name) => !findProgram(name));
  return missing.length ? `${group}: found no ${missing.join(' or ')} (on Debian: apt install ${packages})` : undefined;
}

export const reasonsToSkip = () => Object.keys(needs).map(whyNot).filter(Boolean);
