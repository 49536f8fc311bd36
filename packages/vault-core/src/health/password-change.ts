/**
 * A password is changed in the vault first and on its site second. In between, the item has the new one and
 * `awaitingSiteChange`, and its history has the old one, so any device can finish the change or take it back.
 */
import { HoldfastError } from '@holdfast/contracts';
import { asEdited, editOf, readWritable } from '../items/edits.ts';
import { keepingOldPassword, readBeforeChange, withOldPassword } from '../items/old-password.ts';
import { revise, withoutEmptyValues } from '../items/revise.ts';
import type { SyncEngine } from '../sync/engine.ts';
import type { PasswordChange } from './types.ts';

async function read(engine: SyncEngine, id: string) {
  const view = await engine.readMany([id], { withHistory: true });
  const { content, item } = readWritable(view, id);
  if (item.deletedAt) throw new HoldfastError('item-not-found', 'This item is in the trash.');
  if (!item.password) throw new HoldfastError('invalid-item', 'This item has no password to change.');
  const passwords = item.awaitingSiteChange
    ? { oldPassword: readBeforeChange(view, id)?.password, newPassword: item.password }
    : { oldPassword: item.password, newPassword: undefined };
  const change: PasswordChange = { id, urls: item.urls?.map(({ url }) => url) ?? [], ...passwords };
  return { view, content, item, change };
}

export const readChange = async (engine: SyncEngine, id: string) => (await read(engine, id)).change;

/** Refuses if the item's passwords are no longer the ones that the user was shown. */
async function readAsSeen(engine: SyncEngine, seen: PasswordChange) {
  const current = await read(engine, seen.id);
  if (current.change.oldPassword !== seen.oldPassword || current.change.newPassword !== seen.newPassword)
    throw new HoldfastError('item-changed', 'This password has just been changed elsewhere, so it was left as it is.');
  return current;
}

export async function proposePassword(engine: SyncEngine, seen: PasswordChange, password: string): Promise<void> {
  if (!password) throw new HoldfastError('invalid-item', 'Type a new password.');
  if (password === seen.oldPassword) throw new HoldfastError('invalid-item', 'That is the old password.');
  const { view, content, item } = await readAsSeen(engine, seen);
  if (password === item.password) return;
  const next = await revise({ ...item, password, awaitingSiteChange: true }, item, new Date().toISOString());
  await engine.save(keepingOldPassword(view, seen.id, [editOf(seen.id, content, asEdited(next), content)]));
}

export async function confirmChange(engine: SyncEngine, seen: PasswordChange): Promise<void> {
  const { content, item } = await readAsSeen(engine, seen);
  if (!item.awaitingSiteChange) throw new HoldfastError('invalid-item', 'There is no new password to confirm.');
  const next = withoutEmptyValues({ ...item, awaitingSiteChange: false });
  await engine.save([editOf(seen.id, content, asEdited(next), content)]);
}

export async function undoChange(engine: SyncEngine, seen: PasswordChange): Promise<void> {
  const { view, content, item } = await readAsSeen(engine, seen);
  const before = readBeforeChange(view, seen.id);
  if (!before) throw new HoldfastError('item-not-found', 'The old password is not in this item’s history.');
  const next = withOldPassword(item, before);
  // It keeps the time of the version that it undoes, so a password that another device has saved since wins a merge.
  await engine.save([editOf(seen.id, content, asEdited(next), content, content.savedAt)]);
}
