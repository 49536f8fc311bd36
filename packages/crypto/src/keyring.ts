import * as z from 'zod';
import { type Bytes, fromBase64, randomBytes, toBase64 } from './bytes.ts';
import { CryptoError } from './errors.ts';
import { openJson, sealJson } from './json-envelope.ts';
import { deriveBytes, importSealingKey, KEY_BYTES, type SealingKey } from './keys.ts';

/** New envelopes use the key named `current`. The others are retired, and still open what they sealed. */
const keySetSchema = z.object({ current: z.int(), keys: z.array(z.object({ id: z.int(), key: z.string() })) });
const vaultKeySetSchema = keySetSchema.extend({ id: z.string() });

const keyringSchema = z.object({
  version: z.int(),
  /** The first is the user's own. */
  vaults: z.tuple([vaultKeySetSchema], vaultKeySetSchema),
  backup: keySetSchema,
  recoveryKey: z.string(),
  /** A replacement, which counts only while the server says that one is waiting to be confirmed. */
  nextRecoveryKey: z.string().optional(),
  keyPairs: z.array(z.object({ id: z.int(), algorithm: z.string(), publicKey: z.string(), privateKey: z.string() })),
});

export type Keyring = z.input<typeof keyringSchema>;

export interface VaultKeys {
  vaultId: string;
  keyringVersion: number;
  current: SealingKey;
  all: readonly SealingKey[];
}

function createKeySet(): z.input<typeof keySetSchema> {
  return { current: 1, keys: [{ id: 1, key: toBase64(randomBytes(KEY_BYTES)) }] };
}

export function createKeyring(recoveryKey: Bytes): Keyring {
  return {
    version: 1,
    vaults: [{ id: crypto.randomUUID(), ...createKeySet() }],
    backup: createKeySet(),
    recoveryKey: toBase64(recoveryKey),
    keyPairs: [],
  };
}

async function keyringKey(accountKey: Bytes): Promise<SealingKey> {
  return importSealingKey(await deriveBytes(accountKey, 'keyring'));
}

export async function sealKeyring(accountKey: Bytes, keyring: Keyring): Promise<Bytes> {
  return sealJson(await keyringKey(accountKey), ['keyring', keyring.version], keyring);
}

export async function openKeyring(accountKey: Bytes, version: number, envelope: Bytes): Promise<Keyring> {
  return openJson([await keyringKey(accountKey)], ['keyring', version], envelope, keyringSchema);
}

export async function importVaultKeys(keyring: Keyring): Promise<VaultKeys> {
  const [vault] = keyring.vaults;
  const all = await Promise.all(vault.keys.map(({ id, key }) => importSealingKey(fromBase64(key), id)));
  const current = all.find(({ id }) => id === vault.current);
  if (!current) throw new CryptoError('unknown-key');
  return { vaultId: vault.id, keyringVersion: keyring.version, current, all };
}
