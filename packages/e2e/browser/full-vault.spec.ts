import { freshDevice } from '../support/client.ts';
import { startStack } from '../support/stack.ts';
import * as app from './actions.ts';
import { button, row } from './actions.ts';
import { expect, FAILED_REQUEST, test as base } from './fixtures.ts';

const test = base.extend({
  stack: [
    async ({ mode }, use) => {
      const stack = await startStack(mode, { HOLDFAST_VAULT_QUOTA_MB: '1' });
      await use(stack);
      await stack.remove();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

test('a full vault says so, and keeps a save until there is room @long', async ({ page, stack, complaints }) => {
  complaints.allow(FAILED_REQUEST);
  const notes = Array.from({ length: 10 }, (_, index) => ({ siteName: `Long ${index}`, notes: 'x'.repeat(90_000) }));
  const { device, ids } = await app.openWith(page, stack, notes);
  await app.addLogin(page, { 'Site Name': 'Added', Notes: 'x'.repeat(20_000) });
  const notice = page.getByText('There is no room for this in your vault, which may take 1 MB');
  await expect(notice).toBeVisible();
  await expect(row(page, 'Added')).toBeVisible();
  await page.getByRole('button', { name: /^Sync status/ }).click();
  await expect(page.getByText(/^9(8[5-9]|9[0-4]) kB of 1 MB used: nearly full/)).toBeVisible();

  await device.purge(ids[0]);
  await device.sync();
  await button(page, 'Sync now').click();
  await app.expectSynced(page);
  await expect(notice).toHaveCount(0);
  expect(Object.values(await (await freshDevice(stack.url, device)).contents())).toContainEqual(
    expect.objectContaining({ siteName: 'Added' }),
  );
});
