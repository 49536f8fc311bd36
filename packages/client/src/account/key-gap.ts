/** A sign-in that has stopped because the server has older keys than this device. */
import { type Api, type Device, type Factor, factorRoutes, hasCode, HoldfastError } from '@holdfast/contracts';
import {
  type Credentials,
  findKeyGap,
  type KeyGap,
  type NewerKeys,
  type PinStore,
  putKeysBack,
  signIn,
  type Unlocked,
} from '@holdfast/vault-core';

/** The `details` of the error `keys-behind`, when it ends a sign-in. */
export interface KeyGapDetails {
  gap: KeyGap;
  userId: string;
  username: string;
  email: string | null;
  factors: Factor[];
}

export async function keyGapError(
  api: Api,
  unlocked: Unlocked,
  username: string,
  pins: PinStore,
): Promise<HoldfastError> {
  const { id: userId, email, eraseAt } = unlocked.user;
  const gap = await findKeyGap(unlocked, pins);
  const { factors } = gap === 'keys' && !eraseAt ? await api(factorRoutes.listFactors, {}) : { factors: [] };
  const details = { gap, userId, username, email, factors } satisfies KeyGapDetails;
  return new HoldfastError('keys-behind', 'The server has older keys than this device.', details);
}

/** Resolves to the credentials that then work. */
export async function closeKeyGap(
  api: Api,
  device: Device,
  given: Credentials,
  pins: PinStore,
  newer?: NewerKeys,
): Promise<Credentials> {
  if (newer && 'recoveryKey' in newer.holder && newer.password.normalize('NFKC') === given.password.normalize('NFKC'))
    throw new HoldfastError('same-password', 'That is the password that the server went back to. Choose a new one.');
  const after = { username: given.username, password: newer?.password ?? given.password };
  const signInWith = async (credentials: Credentials) => [await signIn(api, device, credentials), credentials] as const;
  // Afresh, since the session may have been locked while the user read. An earlier try may have set the newer password.
  const [signedIn, { password }] = await signInWith(given).catch((error: unknown) => {
    if (newer && hasCode(error, 'wrong-credentials')) return signInWith(after);
    throw error;
  });
  await putKeysBack(api, signedIn, password, pins, newer);
  return after;
}
