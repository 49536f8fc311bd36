import { expectAccessible } from '../accessibility.ts';
import * as app from '../actions.ts';
import { button, dialog, toast } from '../actions.ts';
import { inActions } from '../counting.ts';
import { expect, FAILED_REQUEST, test } from '../fixtures.ts';

const [OLD, NEW] = ['x9$Lq!72mZp#vR4t', 'hT7!qv2-Lm9@xRk4'];
const SINCE = { totp: 'JBSWY3DPEHPK3PXP', notes: 'Backup codes' };
const pane = (page, name) => page.getByRole('region', { name, exact: true });
const path = ([id]) => `/vault?view=${id}`;
const onServer = (device, id) => expect.poll(() => device.sync().then(async () => (await device.items.open(id)).item));

async function openEdited(page, stack) {
  const { device, ids } = await app.openWith(page, stack, [{ siteName: 'Bank', password: OLD }], { path });
  await device.edit(ids[0], { password: NEW, ...SINCE });
  await device.sync();
  await expect(pane(page, 'Bank')).toContainText(SINCE.notes);
  return { device, id: ids[0] };
}

test('an old password is restored alone, and that is undone @long', async ({ page, stack, complaints }) => {
  const { device, id } = await openEdited(page, stack);
  await inActions(page, 2, async () => {
    await button(page, 'History').click();
    await expect(dialog(page)).toContainText('Added since: Authenticator Key, Notes');
    for (const secret of [OLD, NEW]) await expect(dialog(page)).not.toContainText(secret);
    await button(page, 'Restore Password').click();
  });
  await expect(toast(page)).toContainText('Password RestoredBank');
  await toast(page).hover();
  await onServer(device, id).toMatchObject({ password: OLD, ...SINCE });

  complaints.allow(FAILED_REQUEST);
  await app.expectLoaded(page);
  await page.context().setOffline(true);
  await device.edit(id, { username: 'meanwhile' });
  await device.sync();
  await button(page, 'Undo').click();
  await page.context().setOffline(false);
  await onServer(device, id).toMatchObject({ password: NEW, username: 'meanwhile', ...SINCE });
});

test('a whole version first says what it would remove @long', async ({ page, stack }) => {
  const { device, id } = await openEdited(page, stack);
  await button(page, 'History').click();
  await button(page, 'Reveal Earlier Password').click();
  await button(page, 'Reveal Current Password').click();
  await expect(dialog(page).getByRole('group', { name: 'Password' }).locator('.hf-secret')).toHaveText([OLD, NEW]);
  await button(page, 'Restore whole version').click();
  await expect(dialog(page)).toContainText('This removes: Authenticator Key, Notes');
  await expectAccessible(page);
  await onServer(device, id).toMatchObject(SINCE);
  await button(page, 'Remove and restore').click();
  await onServer(device, id).toMatchObject({ password: OLD });
  await onServer(device, id).not.toHaveProperty('totp');
});

test('a conflict on a card shows its one disputed part, and one click settles it @long', async ({ page, stack }) => {
  const card = { holder: 'Ada', brand: 'Visa', number: '4111111111111111', code: '000', expiryYear: '2040', pin: '1' };
  const { device, ids } = await app.openWith(page, stack, [{ type: 'card', siteName: 'Visa', card }], { path });
  async function clash(first, second) {
    await device.sync();
    const base = await device.items.open(ids[0]);
    for (const change of [first, second]) {
      await device.items.edit(base, { card: { ...base.item.card, ...change } });
      await device.sync();
    }
  }
  const disputed = pane(page, 'Visa').getByRole('group').filter({ hasText: 'Use this one' });

  await clash({ code: '111', holder: 'Ada L.' }, { code: '222', pin: '2' });
  await expect(disputed.getByRole('term')).toHaveText(['Kept Security Code', 'Other Security Code']);
  await expectAccessible(page);
  await inActions(page, 1, () => button(page, 'Use this one').click());
  await expect(disputed).toHaveCount(0);
  await onServer(device, ids[0]).toMatchObject({ card: { ...card, code: '111', holder: 'Ada L.', pin: '2' } });

  await clash({ holder: 'One', brand: 'One' }, { holder: 'Two', brand: 'Two' });
  await expect(disputed).toHaveCount(2);
  await button(disputed.first(), 'Keep this one').click();
  await expect(disputed).toHaveCount(1);
  await button(page, 'Keep this one').click();
  await expect(pane(page, 'Visa')).not.toContainText('two devices');
  await onServer(device, ids[0]).not.toHaveProperty('conflicts');
  await onServer(device, ids[0]).toMatchObject({ card: { holder: 'Two', brand: 'Two' } });
});
