/** Pwned Passwords is told five hex digits of a password's SHA-1, and answers with every hash that starts so. */
import { HoldfastError } from '@holdfast/contracts';
import { utf8 } from '@holdfast/crypto';

export const PREFIX_LENGTH = 5;
const TIMEOUT_MS = 15_000;

export type FetchRange = (prefix: string) => Promise<string>;

export async function sha1Hex(password: string): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-1', utf8(password)));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0'))
    .join('')
    .toUpperCase();
}

const failure = (why: string) => new HoldfastError('source-failed', why);

/** Padded, so that the answer's size does not give the prefix away, and kept out of the browser's cache. */
export async function fetchRange(origin: string, prefix: string): Promise<string> {
  const options = {
    cache: 'no-store',
    credentials: 'omit',
    redirect: 'error',
    headers: { 'Add-Padding': 'true' },
  } as const;
  const unanswered = () => Promise.reject(failure('It did not answer.'));
  const response = await fetch(`${origin}/range/${prefix}`, {
    ...options,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(unanswered);
  if (response.status !== 200) throw failure('It answered with an error.');
  return response.text().catch(unanswered);
}

/** Counts by hash suffix. Anything but well-formed rows is a failure: an empty page must not read as "not found". */
export function parseRange(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const line of text.trim().split(/\r?\n/)) {
    const [, suffix, count] = /^([0-9A-F]{35}):(\d+)$/i.exec(line) ?? [];
    if (!suffix) throw failure('Its answer could not be read.');
    // Padding has a count of zero.
    if (Number(count) > 0) counts.set(suffix.toUpperCase(), Number(count));
  }
  return counts;
}
