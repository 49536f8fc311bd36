/** What one device keeps beside a vault and never sends. Each note is sealed, and still opens after the keys are replaced. */
import { openJson, sealJson, toBase64, type VaultKeys } from '@holdfast/crypto';
import type * as z from 'zod';
import { bytesOrNone } from '../records/sealing.ts';
import type { VaultStore } from './vault-store.ts';

interface Device {
  keys: VaultKeys;
  store: VaultStore;
}

/** Undefined if there is none, or it does not open. */
export async function readDeviceNote<Schema extends z.ZodType>({ keys, store }: Device, name: string, schema: Schema) {
  const sealed = bytesOrNone((await store.readNote(name)) ?? '');
  return openJson(keys.all, ['device-note', keys.vaultId, name], sealed, schema).catch(() => undefined);
}

export async function writeDeviceNote({ keys, store }: Device, name: string, note: object): Promise<void> {
  await store.writeNote(name, toBase64(await sealJson(keys.current, ['device-note', keys.vaultId, name], note)));
}
