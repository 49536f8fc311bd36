import { newAccount, sampleLogins, seed } from '../../support/client.ts';
import * as app from '../actions.ts';
import { button, row } from '../actions.ts';
import { expect, FAILED_REQUEST, test } from '../fixtures.ts';

const WHOLE_VAULT = /\/api\/vault\?since=0/;

test('a new device lists, reveals and edits before it has the records, and says that it is not synced @long', async ({
  newProfile,
  recordingProxy,
  stack,
  complaints,
}) => {
  complaints.allow(FAILED_REQUEST);
  const [device, logins] = [await newAccount(stack.url), sampleLogins(300)];
  const ids = await seed(device, logins);
  const page = await newProfile({ baseURL: recordingProxy.url });
  await page.context().route(WHOLE_VAULT, (route) => route.abort());
  await app.signIn(page, device.user.username);
  await expect(page.getByText('300 items')).toBeVisible();
  await expect(button(page, 'Sync status: Not synced')).toBeVisible();
  expect(recordingProxy.received().includes(logins[1].username)).toBe(false);

  await button(page, 'Open Site 1').click();
  await button(page, 'Reveal Password').click();
  await expect(app.pane(page)).toContainText(logins[1].password);
  await button(page, 'Close item').click();
  await app.chooseAction(page, 'Site 1', 'Edit');
  await app.saveForm(page, { Username: 'early' });
  await expect(button(page, 'Sync status: 1 unsent')).toBeVisible();

  await page.reload();
  await page.context().unroute(WHOLE_VAULT);
  await app.expectSynced(page);
  await expect(row(page, 'Site 1')).toContainText('early');
  await device.sync();
  expect((await device.items.open(ids[1])).item).toMatchObject({ username: 'early', password: logins[1].password });

  await app.expectLoaded(page);
  recordingProxy.disconnect();
  await button(page, 'Open Site 2').click();
  await button(page, 'Reveal Password').click();
  await expect(app.pane(page)).toContainText(logins[2].password);
});
