/** Which documents may put a passkey prompt before the user. None of this looks at the vault. */
import { BIOMETRIC_CHALLENGE_PREFIX } from '@holdfast/contracts';
import type { Caller } from '@holdfast/webauthn';
import * as z from 'zod';
import type { PageRequest } from '../../messaging/passkeys.ts';

/** How many of a tab's prompts may go unanswered within a time. */
const WITHOUT_GESTURE = { prompts: 2, ms: 300_000 };
const WITH_GESTURE = { prompts: 5, ms: 30_000 };

/** Undefined for a frame that the page around it has not been seen to permit. The browser then decides. */
export function callerOf(
  origin: string,
  ancestors: readonly URL[],
  { type, isPermitted, hasUserActivation }: Pick<PageRequest, 'type' | 'isPermitted' | 'hasUserActivation'>,
): Caller | undefined {
  if (isPermitted === false) return undefined;
  if (ancestors.every((ancestor) => ancestor.origin === origin)) return { origin };
  const topOrigin = ancestors.at(-1)?.origin;
  if (!isPermitted || topOrigin === 'null' || (type === 'create' && !hasUserActivation)) return undefined;
  return { origin, topOrigin };
}

/** A vault must not hold the second factor that guards it. On `localhost`, each port is another program. */
export function isOwnServer(origin: string, server: string): boolean {
  const [page, own] = [URL.parse(origin), new URL(server)];
  const isLocal = (url: URL) => ['localhost', '127.0.0.1', '[::1]'].includes(url.hostname);
  if (!page) return false;
  return isLocal(page) ? isLocal(own) && page.port === own.port : page.hostname === own.hostname;
}

// The prefix is a whole number of base64 groups, so it is the same whatever follows it.
const unlockRequestSchema = z.object({ challenge: z.string().startsWith(btoa(BIOMETRIC_CHALLENGE_PREFIX)) });

/** Nor the passkey that unlocks it, even where the web app is open under another of the server's names. */
export const isForBiometricUnlock = (options: unknown): boolean => unlockRequestSchema.safeParse(options).success;

/** `unanswered` has the times of the tab's prompts since the last that the user went through with. */
export function mayPromptAgain(unanswered: readonly number[], hasUserActivation: boolean, now: number): boolean {
  const { prompts, ms } = hasUserActivation ? WITH_GESTURE : WITHOUT_GESTURE;
  return unanswered.filter((time) => now - time < ms).length < prompts;
}

export const withPromptAt = (unanswered: readonly number[], now: number): number[] =>
  [...unanswered, now].slice(-WITH_GESTURE.prompts);
