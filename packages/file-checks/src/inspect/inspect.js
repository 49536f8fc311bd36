import { walkParts } from './parts.js';
import { rankOf } from './yara.js';

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/**
 * A threat anywhere makes the file a threat. It is clean only if all of it was seen.
 * @param {import('./yara.js').Matcher} match @param {string} path @param {Uint8Array<ArrayBuffer>} contents
 * @returns {Promise<import('../report/results.ts').FileOutcome>}
 */
export async function inspect(match, path, contents) {
  /** @type {import('@holdfast/contracts').Detection | undefined} */
  let threat;
  /** @type {import('./parts.js').Reason | undefined} */
  let reason;
  for await (const each of walkParts(path, contents)) {
    if (typeof each === 'string') reason ??= each;
    else {
      const hit = match(each.bytes, each);
      if (hit && (!threat || rankOf(hit) < rankOf(threat)))
        threat = { ...hit, inside: each.trail.filter(Boolean).join(' › ') || null };
    }
  }
  if (threat) return { verdict: 'threat', ...threat, fileHash: await sha256(contents) };
  return reason ? { verdict: 'not-scanned', reason } : { verdict: 'clean' };
}
