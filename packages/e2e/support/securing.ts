import { verifyKeyring, signIn } from '@holdfast/vault-core';
import { openDevice, PASSWORD } from './client.ts';

export const NEW_PASSWORD = 'a master password nobody else has';
export const NOTHING_KEPT = { factorIds: [], email: null };

export const kitOf = ({ account }) => account.kit;
export const securingOf = ({ account }) => account.securing;

/** Signs in as the app does, with whatever this device has stored and pinned. It does not sync. */
export async function signInAgain({ profile, user, store }, password = NEW_PASSWORD) {
  const unlocked = await signIn(profile.api, profile.device, { username: user.username, password });
  return openDevice(profile, await verifyKeyring(profile.api, unlocked, profile.pins), store);
}

/** Resolves to the same device under its new keys, before its first sync, with the new `recoveryKey`. */
export async function replaceKeys(device, { current = PASSWORD, next = NEW_PASSWORD, kept = NOTHING_KEPT } = {}) {
  const recoveryKey = await securingOf(device).start(current, next, kept);
  await securingOf(device).finish(next, recoveryKey);
  return { ...(await signInAgain(device, next)), recoveryKey };
}

export async function secure(device, options) {
  const secured = await replaceKeys(device, options);
  await secured.sync();
  return secured;
}
