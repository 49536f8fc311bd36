/**
 * An offline pass is the account key under the master password. The first is of the last user who signed in here, and
 * any other is of an account that the server has lost.
 */
import { foldUsername } from '@holdfast/contracts';
import * as z from 'zod';

const PASSES = 'holdfast.offline';
const OFF = 'off';

const passSchema = z.object({
  format: z.literal(1),
  userId: z.string(),
  username: z.string(),
  passwordStamp: z.string().optional(),
  suite: z.int(),
  salt: z.string(),
  wrappedKey: z.string(),
  details: z.string(),
  /** Of the keyring in `details`. Release 0.1 stored neither this nor `signedInAt`. */
  keyringVersion: z.int().optional(),
  /** The server's time when it last had this device signed in. */
  signedInAt: z.iso.datetime().optional(),
});
export type Pass = z.output<typeof passSchema>;

export function readPasses(): Pass[] {
  try {
    return z.array(passSchema).parse(JSON.parse(localStorage.getItem(PASSES) ?? ''));
  } catch {
    return [];
  }
}

export const passOf = (userId: string): Pass | undefined => readPasses().find((pass) => pass.userId === userId);

export const passesFor = (username: string): Pass[] =>
  readPasses().filter((pass) => foldUsername(pass.username) === foldUsername(username));

export const isTurnedOff = (): boolean => localStorage.getItem(PASSES) === OFF;

export function turnOff(): void {
  localStorage.setItem(PASSES, OFF);
}

const allBut = (userId: string) => readPasses().filter((pass) => pass.userId !== userId);

export function keepPass(pass: Pass): void {
  localStorage.setItem(PASSES, JSON.stringify([pass, ...allBut(pass.userId)]));
}

export function deletePass(userId: string): void {
  if (!passOf(userId)) return;
  const rest = allBut(userId);
  if (rest.length > 0) localStorage.setItem(PASSES, JSON.stringify(rest));
  else localStorage.removeItem(PASSES);
}
