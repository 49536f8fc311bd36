import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { newAccount, seed } from '../../support/client.ts';
import { startSites } from '../../support/test-sites.ts';
import { test as base } from '../fixtures.ts';
import { launchWithExtension } from './launch.ts';

export { expect } from '../fixtures.ts';
export { html, SIGN_IN_FORM } from '../../support/test-sites.ts';

/** An item for `seed`. */
export const login = (url, username, password, more = {}) => ({
  siteName: new URL(url).hostname,
  urls: [{ id: 'a1', url }],
  username,
  password,
  strength: 'strong',
  ...more,
});

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  sites: async ({}, use) => {
    const sites = await startSites();
    await use(sites);
    sites.close();
  },

  /** Starts the browser, signed out. After `close`, it starts again with the same profile. */
  launch: async ({ sites, launchOptions }, use) => {
    const profile = fs.mkdtempSync(path.join(os.tmpdir(), 'holdfast-browser-'));
    let latest;
    await use(async () => (latest = await launchWithExtension(profile, sites, launchOptions)));
    await latest?.close();
    fs.rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  },

  /** Another device of a new account, to seed the vault from and to see what has been saved. */
  owner: async ({ stack }, use) => use(await newAccount(stack.url)),

  /** `start(items)` stores the items and resolves to the extension, signed in and with all of them. */
  start: async ({ stack, owner, launch }, use) => {
    await use(async (items = []) => {
      const [extension, ids] = await Promise.all([launch(), items.length > 0 ? seed(owner, items) : []]);
      await extension.signIn(stack.url, owner.user.username);
      return Object.assign(extension, { ids });
    });
  },
});
