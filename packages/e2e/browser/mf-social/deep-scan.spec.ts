import { socialRoutes } from '@holdfast/contracts';
import { ARCHIVES, FB_APPS, HANDLE, PRIVATE } from '../../../social-archives/testing/archives.ts';
import { zipBytes } from '../../../social-archives/testing/zip.ts';
import { button, dialog, field, openWith } from '../actions.ts';
import { expect, FAILED_REQUEST, test } from '../fixtures.ts';
import { expectAccessible } from '../accessibility.ts';

const USERNAME = 'lake.stone';
const WORKER_SCRIPTS = '**/remotes/mf-social/*.js';

test('an archive is read in the browser, and only its findings are saved', async ({
  newProfile,
  stack,
  recordingProxy,
  complaints,
}) => {
  const page = await newProfile({ baseURL: recordingProxy.url });
  const { device } = await openWith(page, stack, [], { path: () => '/social-media' });
  await device.profile.api(socialRoutes.connectSocialAccount, { body: { platform: 'facebook', username: USERNAME } });
  await page.reload();
  const scan = dialog(page);
  const readers = () => page.workers().filter((worker) => worker.url().includes('/mf-social/'));
  const choose = (buffer) =>
    field(scan, 'Archive file').setInputFiles({ name: `${HANDLE}.zip`, mimeType: 'application/zip', buffer });
  // Not compressed, so that the marker would be seen if the file were sent.
  const archive = await zipBytes(ARCHIVES.facebook, { level: 0 });

  await button(page, 'Deep Scan').click();
  await expect(scan).toContainText('The file is never uploaded.');
  await expect(scan.getByRole('link')).toHaveAttribute('href', /^https:\/\/accountscenter\.facebook\.com\//);
  await expectAccessible(page);

  await test.step('bad archives', async () => {
    await choose(await zipBytes({ 'security_and_login_information/account_activity.html': '<p>' }));
    await expect(scan.getByRole('alert')).toContainText(/HTML export.*choose JSON/);
    await choose(await zipBytes(ARCHIVES.instagram));
    await expect(scan.getByRole('alert')).toContainText('This archive is from Instagram, not Facebook.');
    await choose(await zipBytes({ [FB_APPS]: '0'.repeat(20_000_000) }));
    await expect(scan.getByRole('alert')).toContainText('This looks like a zip bomb');
  });

  await test.step('cancelling', async () => {
    // The reader is kept from loading, so that there is time to cancel.
    await page.context().route(WORKER_SCRIPTS, () => undefined);
    await choose(archive);
    await expect(scan.getByRole('meter', { name: 'Progress' })).toBeVisible();
    await button(scan, 'Cancel').click();
    await page.context().unroute(WORKER_SCRIPTS);
    await expect(button(scan, 'Choose File')).toBeVisible();
  });

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'facebook.zip'));
      return transfer;
    },
    [...archive],
  );
  await scan.getByText('Drop the zip file here').dispatchEvent('drop', { dataTransfer });
  await expect(scan.getByRole('region', { name: 'Needs a look' })).toContainText(
    /Café Quiz.*São Paulo.*203\.0\.113\.9/,
  );
  await expect(scan.getByRole('region', { name: 'Looked fine' })).toContainText('Your future posts are not public.');
  await expect(scan).toContainText(`It names @${HANDLE}, but this account is @${USERNAME}.`);
  await expect.poll(readers).toEqual([]);
  await scan.getByText('Show exactly what is sent').click();
  const shown = JSON.parse(await scan.locator('pre').innerText());
  await expectAccessible(page);

  complaints.allow(FAILED_REQUEST);
  await page.route('**/archive', (route) => route.abort(), { times: 1 });
  await button(scan, 'Save Anyway').click();
  await expect(scan.getByRole('alert')).toContainText('The results were not saved');
  const saving = page.waitForRequest('**/archive');
  await button(scan, 'Save Anyway').click();
  expect((await saving).postDataJSON()).toEqual(shown);
  await expect(scan).toHaveCount(0);

  await page.getByRole('tab', { name: 'Security Issues (5)' }).click();
  await expect(page.getByRole('list', { name: 'Open issues' })).toContainText(
    /Two-factor authentication is turned off.*Café Quiz/,
  );
  const [sent, left] = [recordingProxy.sent().toString(), await page.content()];
  expect(sent).toContain('Café Quiz');
  for (const secret of PRIVATE) {
    expect(archive.includes(secret), `${secret} is in the archive`).toBe(true);
    expect(sent.includes(secret), `${secret} was sent`).toBe(false);
    expect(left.includes(secret), `${secret} is still in the page`).toBe(false);
  }
});
