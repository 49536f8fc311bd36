import { inFull } from '@holdfast/service-kit/testing';
import { addLogin, button, expectSynced, link, row, openWith } from './actions.ts';
import { expect, FAILED_REQUEST, test } from './fixtures.ts';

const NOT_ANSWERING = /is not answering/;

/** Each service, and a page that needs it. */
const PAGES = [
  ['alerts', '/alerts'],
  ['dark-web', '/security-center?tab=dark-web'],
  ['antivirus', '/security-center?tab=anti-virus'],
  ['vpn', '/security-center?tab=vpn'],
  ['backup', '/security-center?tab=ransomware'],
  ['email-health', '/email-health'],
  ['social', '/social-media'],
  ['mail', '/settings'],
];

test('the pages of a service that is down say so, and the others work @apart', async ({ page, stack, complaints }) => {
  test.slow();
  complaints.allow(FAILED_REQUEST);
  await openWith(page, stack, [{ siteName: 'Bank', password: 'x9$Lq!72mZp#vR4t' }]);
  for (const [service, path] of inFull(PAGES, PAGES.slice(0, 2))) {
    await stack.signal(service, 'SIGKILL');
    await page.goto(path);
    await expect(
      page.getByRole('main').getByText(NOT_ANSWERING).filter({ visible: true }).first(),
      service,
    ).toBeVisible();
    await link(page, 'Password Vault').first().click();
    await expect(row(page, 'Bank')).toBeVisible();
    await stack.start(service);
  }

  await stack.signal('vault', 'SIGKILL');
  await page.reload();
  await expect(button(page, 'Sync status: Not synced')).toBeVisible();
  await expect(row(page, 'Bank')).toBeVisible();
  await stack.start('vault');

  await stack.signal('account', 'SIGKILL');
  await addLogin(page, { 'Site Name': 'Shop' });
  await expectSynced(page);
  await link(page, 'Settings').click();
  await expect(page.getByRole('main').getByText(NOT_ANSWERING).first()).toBeVisible();
  await stack.start('account');
});
