/** The web app's main journey in the engines that the Playwright tests leave out. Each test builds on the last. */
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { PASSWORD } from '../support/client.ts';
import { startFirefox } from '../support/firefox.ts';
import { startRecordingProxy } from '../support/recording-proxy.ts';
import { startStack } from '../support/stack.ts';
import { KEYS, PATIENCE } from '../support/webdriver.ts';
import { startWebKit } from '../support/webkit.ts';

const SECRET = ' pä$$ "wörd" <b>\\ 92Kq';
const SEARCH = '//input[@aria-label="Search passwords"]';
const DIALOG = '//*[@role="dialog"]';
const field = (label) => `//*[@id=//label[normalize-space()="${label}"]/@for]`;
const button = (name) => `//*[self::button or self::a][normalize-space()="${name}" or @aria-label="${name}"]`;
const item = (name) =>
  `//section[contains(@class, "vault-pane")][@aria-labelledby=//*[normalize-space()="${name}"]/@id]`;
const eventually = (read) => expect.poll(read, PATIENCE);

describe.each([
  ['Firefox', startFirefox],
  ['WebKitGTK', startWebKit],
])('in %s', (_, start) => {
  let stack, network, browser, tab;

  const expectShown = (xpath) => eventually(() => tab.count(xpath)).toBeGreaterThan(0);
  const expectGone = (xpath) => eventually(() => tab.count(xpath)).toBe(0);
  const expectToast = (text) => expectShown(`//*[contains(@class, "toast")][contains(., "${text}")]`);
  const unlock = () => tab.type(field('Master password'), PASSWORD + KEYS.enter);

  async function fill(values) {
    for (const [label, text] of Object.entries(values)) await tab.type(field(label), text);
  }

  async function expectClipboard(text) {
    await tab.click(SEARCH);
    await tab.press(KEYS.control, 'v');
    await eventually(() => tab.value(SEARCH)).toBe(text);
    await tab.click(button('Clear search'));
  }

  beforeAll(async () => {
    stack = await startStack('embedded');
    network = await startRecordingProxy(stack.port);
    browser = await start();
    tab = await browser.openTab();
    await tab.resize(1280, 900);
  });

  afterAll(async () => {
    await browser?.stop();
    await network?.close();
    await stack?.remove();
  });

  it('registers, and adds a login whose draft outlives a reload', async () => {
    await tab.goTo(network.url);
    await tab.click(button('Reject All'));
    await fill({ Username: 'sam', Password: PASSWORD, 'Confirm Password': PASSWORD });
    await tab.click(button('Create Account & Subscribe'));
    await tab.click(button('Password Vault'));
    await tab.click(button('Add Password'));
    await fill({ 'Site Name': 'Bank', 'Site URL': 'bank.example', Username: 'ada', Password: SECRET });
    await tab.press(KEYS.escape);
    await tab.click(button('Keep editing'));
    await tab.reload();
    await eventually(() => tab.value(field('Password'))).toBe(SECRET);
    await tab.click(button('Save'));
    await expectShown(item('Bank'));
    await expectShown(button('Sync status: Synced'));
  });

  it('copies from a row and from the palette', async () => {
    await tab.click(button('Close item'));
    await tab.click(button('Copy username for Bank'));
    await expectToast('Username Copied');
    await expectClipboard('ada');

    await tab.press(KEYS.control, 'k');
    await tab.type('//input[@role="combobox"]', 'ada bank');
    await expectShown('//*[@role="option"][contains(., "Bank")]');
    await tab.press(KEYS.enter);
    await expectToast('Password Copied');
    await expectGone(DIALOG);
    await expectClipboard(SECRET);
  });

  it('starts, unlocks and edits without the server, and sends the edit later', async () => {
    await eventually(() => tab.evaluate(async () => Boolean(await caches.match('/', { ignoreVary: true })))).toBe(true);
    await tab.click(button('Lock vault'));
    await expectShown(field('Master password'));
    // The page locks first. A server that had not heard of it would take the edit without a sign-in.
    await eventually(() => tab.evaluate(async () => (await (await fetch('/api/session')).json()).state)).toBe('locked');
    network.disconnect();
    // Firefox's driver makes every reload a hard one, which passes the service worker by.
    await tab.goTo(`${network.url}/vault`);
    await unlock();
    await tab.click(button('Open Bank'));
    await tab.click(button('Edit'));
    await fill({ Notes: 'Typed offline' });
    await tab.click(button('Save'));
    await expectShown(button('Sync status: 1 unsent'));
    network.reconnect();
    await expect.poll(() => tab.count(button('Sign in')), { ...PATIENCE, timeout: 45_000 }).toBe(1);
    await tab.click(button('Sign in'));
    await unlock();
    await expectShown(button('Sync status: Synced'));
  });

  it('signs out and in, and gets everything back from the server', async () => {
    await tab.click(button('Account menu'));
    await tab.click('//*[@role="menuitem"][normalize-space()="Sign out"]');
    await expectShown('//form[@aria-label="Login"]');
    await fill({ Username: 'sam', Password: PASSWORD + KEYS.enter });
    await tab.click(button('Password Vault'));
    await tab.click(button('Open Bank'));
    await tab.click(button('Reveal Password'));
    await eventually(() => tab.text(item('Bank'))).toContain(SECRET);
    expect(await tab.text(item('Bank'))).toContain('Typed offline');
  });

  // Neither window goes as narrow as a phone, but both go below the width at which the layout changes.
  it('shows an item as a page in a narrow window, which Back closes', async () => {
    await tab.click(button('Close item'));
    await tab.resize(500, 800);
    await expectShown(button('Open menu'));
    await tab.click(button('Open Bank'));
    await expectShown(item('Bank'));
    await expectGone(button('Open Bank'));
    await tab.back();
    await expectGone(item('Bank'));
    await tab.click(button('Copy password for Bank'));
    await expectClipboard(SECRET);
    expect(await tab.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
  });

  it('never sent a secret', () => {
    const sent = network.sent().toString();
    expect(sent).toContain('/api/vault');
    for (const secret of [PASSWORD, 'Typed offline', 'bank.example', '92Kq']) expect(sent).not.toContain(secret);
  });
});
