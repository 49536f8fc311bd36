import fs from 'node:fs';
import path from 'node:path';
import { announce, tryRun, stop } from './run.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const ADVICE = 'Install Chromium, or set HOLDFAST_TEST_BROWSER to the path of one.';

/** @param {string[]} names */
function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find((file) => fs.existsSync(file));
}

function installDebianChromium() {
  if (process.getuid?.() !== 0 || !onPath('apt-get')) return undefined;
  announce("Installing Debian's Chromium");
  const options = { env: { DEBIAN_FRONTEND: 'noninteractive' }, quiet: true };
  tryRun(['apt-get', 'update'], options);
  tryRun(['apt-get', 'install', '--yes', '--no-install-recommends', 'chromium', 'fonts-dejavu-core'], options);
  return onPath('chromium');
}

/**
 * Finds a browser for the tests, or installs one.
 * @returns {Record<string, string>} The settings that tell Playwright which it is.
 */
export function ensureBrowser() {
  const found = process.env.HOLDFAST_TEST_BROWSER ?? onPath(...NAMES) ?? installDebianChromium();
  if (found) return { HOLDFAST_TEST_BROWSER: found };
  if (process.env.HOLDFAST_OFFLINE === '1') {
    stop(`No browser was found, and HOLDFAST_OFFLINE rules out downloading one. ${ADVICE}`);
  }
  announce("Installing Playwright's Chromium");
  if (!tryRun(['pnpm', '--dir', 'packages/e2e', 'exec', 'playwright', 'install', 'chromium']).ok) {
    stop(`No browser could be installed. ${ADVICE}`);
  }
  return {};
}
