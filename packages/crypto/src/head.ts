import * as z from 'zod';
import type { Bytes } from './bytes.ts';
import { openJson, sealJson } from './json-envelope.ts';
import type { VaultKeys } from './keyring.ts';

const headSchema = z.object({
  revision: z.int(),
  keyringVersion: z.int(),
  /** For each writer, how many of its writes the vault includes. */
  counters: z.record(z.string(), z.int()),
  /** The root of the hash tree over every record. */
  root: z.string(),
});

export type Head = z.input<typeof headSchema>;

export function sealHead(keys: VaultKeys, head: Head): Promise<Bytes> {
  return sealJson(keys.current, ['head', keys.vaultId, head.revision], head);
}

export function openHead(keys: VaultKeys, revision: number, envelope: Bytes): Promise<Head> {
  return openJson(keys.all, ['head', keys.vaultId, revision], envelope, headSchema);
}
