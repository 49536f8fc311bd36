import * as app from './actions.ts';
import { expect, test } from './fixtures.ts';

/** Each page, an address of it with no such tab, its first tab and its last. */
const PAGES = [
  ['/security-center', '/security-center?tab=nope', 'VPN', 'Ransomware'],
  ['/social-media', '/social-media?tab=nope', 'Connected Accounts', 'Connect New Account'],
  ['/email-health', '/email-health?tab=nope', 'Overview', 'Security Issues'],
  ['/settings', '/settings/nope', 'General', 'Activity'],
  ['/documentation', '/documentation?tab=nope', 'Getting Started', 'Settings'],
  ['/extension', '/extension?tab=nope', 'Chrome', 'Firefox'],
];

/** Runs in the page. Promises settle in between, but nothing that is put off to a later task runs. */
async function selectedJustAfterClick(tab) {
  tab.click();
  for (let turn = 0; turn < 100; turn++) await Promise.resolve();
  return tab.ariaSelected;
}

test('tabs are all in view on a phone, open at once, and survive a reload @long', async ({ newProfile, stack }) => {
  const page = await newProfile({ viewport: { width: 360, height: 740 } });
  await app.openWith(page, stack, []);
  const selected = page.getByRole('tab', { selected: true });
  for (const [path, unknown, first, last] of PAGES) {
    await app.visit(page, path);
    await expect(selected).toHaveText(first);
    await page.getByRole('tablist').scrollIntoViewIfNeeded();
    for (const tab of await page.getByRole('tab').all()) await expect(tab).toBeInViewport({ ratio: 0.99 });
    expect(await page.getByRole('tab', { name: last }).evaluate(selectedJustAfterClick), path).toBe('true');
    await expect(page).not.toHaveURL(path);
    await page.reload();
    await expect(selected).toHaveText(last);
    await app.visit(page, unknown);
    await expect(selected).toHaveText(first);
  }
});
