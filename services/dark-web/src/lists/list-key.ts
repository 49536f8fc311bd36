import { createHmac } from 'node:crypto';
import { randomSecret, type Secrets } from '@holdfast/service-kit';
import { type Identifier, keyOf } from '../items/identifier.ts';

const HASH_BYTES = 16;

/** The key is outside the database, so a stolen dump cannot be searched for anyone. */
export function openListKey(secrets: Secrets) {
  const key = randomSecret(secrets, 'dark-web-list-key');
  const sign = (text: string) => createHmac('sha256', key).update(text).digest().subarray(0, HASH_BYTES);
  return {
    /** Stored with each list. Under another key, every search of it would miss. */
    fingerprint: sign('fingerprint').toString('hex'),
    hash: (identifier: Identifier) => sign(keyOf(identifier)),
  };
}

export type ListKey = ReturnType<typeof openListKey>;
