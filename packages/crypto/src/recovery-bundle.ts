/**
 * The vault and backup keys, sealed so that only the recovery key opens them. Sealing takes just a public key, so no
 * device has to keep the recovery key. Snapshots carry a bundle, which never yields the account key.
 */
import { type Bytes, concat, fromBase64, fromUtf8, utf8 } from './bytes.ts';
import { CryptoError } from './errors.ts';
import { deriveHpkePair, hpke } from './hpke.ts';
import { type DataKeys, dataKeysSchema } from './keyring.ts';

const FORMAT = 1;
const SEALED_AT = 1 + 32;
const LABEL = 'recovery-bundle';
const INFO = utf8(`holdfast/1/${LABEL}`).buffer;

export async function deriveRecoveryPublicKey(recoveryKey: Bytes): Promise<string> {
  return (await deriveHpkePair(recoveryKey, LABEL)).publicKey;
}

export async function sealRecoveryBundle(publicKey: string, { vaults, backup }: DataKeys): Promise<Bytes> {
  const recipientPublicKey = await hpke.kem.deserializePublicKey(fromBase64(publicKey).buffer);
  const contents = utf8(JSON.stringify({ vaults, backup }));
  const { enc, ct } = await hpke.seal({ recipientPublicKey, info: INFO }, contents.buffer);
  return concat([Uint8Array.of(FORMAT), new Uint8Array(enc), new Uint8Array(ct)]);
}

export async function openRecoveryBundle(recoveryKey: Bytes, bundle: Bytes): Promise<DataKeys> {
  if (bundle[0] !== FORMAT) throw new CryptoError('unknown-format');
  const { pair } = await deriveHpkePair(recoveryKey, LABEL);
  try {
    const sender = { recipientKey: pair, enc: bundle.slice(1, SEALED_AT).buffer, info: INFO };
    const contents = await hpke.open(sender, bundle.slice(SEALED_AT).buffer);
    return dataKeysSchema.parse(JSON.parse(fromUtf8(new Uint8Array(contents))));
  } catch {
    throw new CryptoError('damaged');
  }
}
