import { darkWebRoutes, emailHealthRoutes, socialRoutes } from '@holdfast/contracts';
import { scanInMemory } from '../../support/antivirus.ts';
import { EICAR } from '../../support/antivirus-samples.ts';
import { breach, startHibpServer } from '../../support/breach-servers.ts';
import { householdItems } from '../../support/household.ts';
import { startStack } from '../../support/stack.ts';
import { expectAccessible } from '../accessibility.ts';
import * as app from '../actions.ts';
import { button, link } from '../actions.ts';
import { inActions } from '../counting.ts';
import { expect, test } from '../fixtures.ts';

const PHONE = { width: 360, height: 740 };
const path = () => '/security-center';
const advice = (page) => page.getByRole('region', { name: 'Recommendations' });

test('the tabs are in view on arrival, however much is recommended @long', async ({ page, stack }) => {
  await app.openWith(page, stack, householdItems(60), { path });
  await expect(link(advice(page), 'Open').first()).toBeVisible();
  for (const size of [{ width: 1280, height: 800 }, PHONE]) {
    await page.setViewportSize(size);
    await expect(page.getByRole('tablist')).toBeInViewport({ ratio: 0.99 });
    await expectAccessible(page);
  }
  await page.getByRole('link', { name: /^See recommendations \(\d+\)/ }).click();
  await expect(link(advice(page), 'Open').first()).toBeInViewport();
});

test('Open lands on its subject, in one action @long', async ({ newProfile }) => {
  test.slow();
  const names = Array.from({ length: 12 }, (_, index) => `Shop${index + 10}`);
  const accounts = { 'ada@example.test': names.map((name) => breach(name)), 'bob@example.test': [breach('Canva')] };
  const hibp = await startHibpServer({ accounts });
  const stack = await startStack('embedded', hibp.settings);
  try {
    const page = await newProfile({ baseURL: stack.url, viewport: PHONE });
    const { api } = (await app.openWith(page, stack, [], { path })).device.profile;
    await api(darkWebRoutes.addMonitored, { body: { monitoredData: 'ada@example.test', dataType: 'email' } });
    await api(darkWebRoutes.scanDarkWeb, {});
    await api(emailHealthRoutes.addEmailAccount, { body: { email: 'eve@mailinator.com', provider: 'Example' } });
    const social = { platform: 'instagram', username: 'bob', email: 'bob@example.test' };
    await api(socialRoutes.connectSocialAccount, { body: social });
    await api(socialRoutes.scanSocialAccounts, {});
    await scanInMemory(api, Object.fromEntries(names.map((name) => [`${name}.com`, Buffer.from(EICAR)])));

    async function open(text, subject = text) {
      const row = advice(page).getByRole('listitem').filter({ hasText: text });
      await inActions(page, 1, () => link(row, 'Open').click());
      const focused = page.locator('[data-subject]:focus');
      await expect(focused).toContainText(subject);
      await expect(focused).toBeInViewport({ ratio: 0.9 });
    }
    const showAll = () => button(advice(page), 'Show all 26').click();

    await showAll();
    // Both ends of each list, of which one is beyond its first page. The last is opened twice.
    for (const name of ['Shop10', 'Shop21']) {
      await open(`${name}.com`);
      await open(new RegExp(`ada@example.test.*${name}`), name);
    }
    await open(/ada@example.test.*Shop21/, 'Shop21');
    await expectAccessible(page);
    await open('eve@mailinator.com');
    await page.goBack();
    await showAll();
    await open('@bob on Instagram', 'Canva');
    await page.reload();
    await expect(page.locator('[data-subject]:focus')).toContainText('Canva');
  } finally {
    await Promise.all([stack.remove(), hibp.close()]);
  }
});
