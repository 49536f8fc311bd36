/** What this browser stores for unlocking with a fingerprint or face. There is one, of the user who last signed in. */
import type { OpenedBiometricKey } from '@holdfast/vault-core';
import { type PasswordDue, whyPasswordIsDue } from '@holdfast/vault-core/app';
import { atom } from 'jotai';
import * as z from 'zod';
import { store } from '../session/state.ts';

const ENROLMENT = 'holdfast.biometrics';
/** Apart from the enrolment, so that writing it twice a minute cannot bring back one that another tab has deleted. */
const LATEST_SEEN = 'holdfast.biometrics-clock';

export const STOPPED_WORKING =
  'Fingerprint or face unlock has stopped working here. Use your master password, then turn it on in Settings.';

const base64 = z.base64url().min(1);

const enrolmentSchema = z.object({
  format: z.literal(1),
  userId: z.uuid(),
  username: z.string(),
  credentialId: base64,
  salt: base64,
  wrappedKey: base64,
  details: base64,
  /** A copy for the lock screen. The worker goes by the one in `details`. */
  passwordAt: z.number(),
  /** The server's time when it last had this device signed in. */
  signedInAt: z.iso.datetime(),
  /** The server's share of the wrapping key. It is here only while offline unlock is on, and the password is not due. */
  share: base64.optional(),
  due: z.enum(['time', 'clock']).optional(),
});
export type Enrolment = z.output<typeof enrolmentSchema>;

/** A damaged one counts as none. */
export function readEnrolment(): Enrolment | undefined {
  try {
    return enrolmentSchema.parse(JSON.parse(localStorage.getItem(ENROLMENT) ?? ''));
  } catch {
    return undefined;
  }
}

export function enrolmentOf(userId: string): Enrolment | undefined {
  const enrolment = readEnrolment();
  return enrolment?.userId === userId ? enrolment : undefined;
}

/** False once any tab has deleted or replaced it. */
export const isCurrent = ({ credentialId }: Enrolment): boolean => readEnrolment()?.credentialId === credentialId;

export const isEnrolmentDamaged = (): boolean => localStorage.getItem(ENROLMENT) !== null && !readEnrolment();

/** Rises when any tab changes the enrolment. */
export const enrolmentChangesAtom = atom(0);

function announceChange(): void {
  store.set(enrolmentChangesAtom, (count) => count + 1);
}

addEventListener('storage', ({ key }) => {
  if (key === ENROLMENT) announceChange();
});

function write(enrolment: Enrolment): void {
  localStorage.setItem(ENROLMENT, JSON.stringify(enrolment));
  announceChange();
}

/** Starts the interval after which the master password is due. */
export function saveEnrolment(
  { key, share, passwordAt }: OpenedBiometricKey,
  { salt, signedInAt, worksOffline }: Pick<Enrolment, 'salt' | 'signedInAt'> & { worksOffline: boolean },
): void {
  const { userId, username, credentialId, wrappedKey, details } = key;
  localStorage.setItem(LATEST_SEEN, String(passwordAt));
  const stored = { userId, username, credentialId, wrappedKey, details, salt, passwordAt, signedInAt };
  write({ format: 1, ...stored, share: worksOffline ? share : undefined });
}

export function deleteOfflineShare(): void {
  const enrolment = readEnrolment();
  if (enrolment?.share) write({ ...enrolment, share: undefined });
}

/** It stays due, whatever the clock says later, until the master password is typed. */
export function markPasswordDue(due: PasswordDue): void {
  const enrolment = readEnrolment();
  if (enrolment && !enrolment.due) write({ ...enrolment, share: undefined, due });
}

/** Call it often, locked or not: it notices a clock that is set back only by the times that it has seen. */
export function checkPasswordInterval(): void {
  const enrolment = readEnrolment();
  if (!enrolment) return;
  const [now, latestSeen] = [Date.now(), Number(localStorage.getItem(LATEST_SEEN) ?? NaN)];
  const due = whyPasswordIsDue(enrolment.passwordAt, now, latestSeen);
  if (due) markPasswordDue(due);
  else if (now > latestSeen) localStorage.setItem(LATEST_SEEN, String(now));
}

/** Asks the device to drop a passkey that opens nothing. Not every browser can. */
export function discardPasskey(credentialId: string): void {
  type Signal = (credential: { rpId: string; credentialId: string }) => Promise<void>;
  const { PublicKeyCredential: api } = window as { PublicKeyCredential?: { signalUnknownCredential?: Signal } };
  api?.signalUnknownCredential?.({ rpId: location.hostname, credentialId }).catch(() => undefined);
}

export function deleteEnrolment(): void {
  const enrolment = readEnrolment();
  localStorage.removeItem(ENROLMENT);
  localStorage.removeItem(LATEST_SEEN);
  announceChange();
  if (enrolment) discardPasskey(enrolment.credentialId);
}
