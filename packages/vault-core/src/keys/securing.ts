/**
 * "Secure my account". `start` sets the new password, and can be followed by `finish` on any device that signs in with
 * it. No new key is ever sealed under an old one, so nothing that an intruder had leads to them.
 */
import { type Api, HoldfastError, type Kept, keyRoutes } from '@holdfast/contracts';
import {
  type Bytes,
  createAccountKey,
  createKey,
  createRecoveryKey,
  type Cut,
  type DataKeys,
  deriveBytes,
  formatRecoveryKey,
  importSealingKey,
  type KeySet,
  open,
  randomBytes,
  seal,
  toBase64,
  wrapAccountKey,
} from '@holdfast/crypto';
import { explainLostAnswer, proveForExportKey, registerPassword, wrapForPassword } from '../account/password.ts';
import { explainingKeyFailures } from '../account/unlocked.ts';
import { bytesOrNone } from '../records/sealing.ts';
import type { SyncEngine, SyncStatus } from '../sync/engine.ts';
import { isRepairable } from '../sync/findings.ts';
import { fetchPinnedKeyring, type KeyAccess } from './keyring.ts';
import { pinOf, type SealedKeyring } from './pin.ts';
import { allKeysOf, describeKit, hashOf, type KeyringWithKit } from './seal-keyring.ts';

const DRAFT = ['securing-draft'] as const;

const draftKey = async (exportKey: Bytes) => importSealingKey(await deriveBytes(exportKey, DRAFT[0]));

interface Started {
  exportKey: Bytes;
  draft: string;
  recoveryKey: Bytes;
}

/** The recovery key is made now and left with the server, so that a kit which is printed early is still the right one. */
export async function startSecuring({ api, accountKey }: KeyAccess, current: string, next: string, kept: Kept) {
  await proveForExportKey(api, current);
  const [registered, recoveryKey] = [await registerPassword(api, next), createRecoveryKey()];
  const draft = toBase64(await seal(await draftKey(registered.exportKey), DRAFT, recoveryKey));
  const body = { ...(await wrapForPassword(registered, accountKey)), kept, draft };
  await api(keyRoutes.startSecuring, { body }).catch(explainLostAnswer);
  return recoveryKey;
}

export async function resumeSecuring(api: Api, password: string): Promise<Started> {
  const exportKey = await proveForExportKey(api, password);
  const { draft } = await api(keyRoutes.getSecuring, {});
  return { exportKey, draft, recoveryKey: await open([await draftKey(exportKey)], DRAFT, bytesOrNone(draft)) };
}

/** The one transaction after which only the new keys count. */
export async function commitKeys(
  { api, accountKey, pins }: KeyAccess,
  { exportKey, draft }: Started,
  keyring: KeyringWithKit,
  base: SealedKeyring,
): Promise<void> {
  const body = {
    ...(await allKeysOf(accountKey, keyring, base)),
    draftHash: await hashOf(draft),
    passwordWrappedKey: toBase64(await wrapAccountKey('password', exportKey, accountKey)),
  };
  await api(keyRoutes.finishSecuring, { body });
  await pins.write(await pinOf(keyring, body.keyring));
}

/** Ids rise by a random step, so that keys made on both sides of a server's restore can share a keyring. */
function withNewKeys({ vaults: [vault, ...others], backup }: DataKeys, cut: Cut): DataKeys {
  const highest = Math.max(...[...vault.keys, ...backup.keys].map(({ id }) => id));
  const id = highest + 1 + new DataView(randomBytes(2).buffer).getUint16(0);
  const add = ({ keys }: KeySet) => ({ current: id, keys: [...keys, createKey(id)] });
  return { vaults: [{ ...vault, ...add(vault), cut }, ...others], backup: { ...backup, ...add(backup) } };
}

/** Saves that wait because of the freeze are no obstacle: they go out under the new key. */
function requireSound(status: SyncStatus): void {
  if (status.error && status.error.code !== 'vault-frozen')
    throw new HoldfastError(status.error.code, status.error.message);
  if (status.blocked || isRepairable(status.problems))
    throw new HoldfastError('needs-repair', 'Your vault failed a check. Repair it, and then go on.');
}

export function securing(access: KeyAccess, engine: SyncEngine) {
  const { api } = access;
  return {
    /** Resolves to the new recovery key. The server then starts a new session. */
    start: (current: string, next: string, kept: Kept) =>
      explainingKeyFailures(async () => formatRecoveryKey(await startSecuring(access, current, next, kept))),

    /** Resolves to the same recovery key. */
    resume: (password: string) =>
      explainingKeyFailures(async () => formatRecoveryKey((await resumeSecuring(api, password)).recoveryKey)),

    /** For once the user has saved `savedKey`. Every device then signs in again, and the first to sync reseals the vault. */
    finish: (password: string, savedKey: string) =>
      explainingKeyFailures(async () => {
        requireSound(await engine.sync('check'));
        const started = await resumeSecuring(api, password);
        if (formatRecoveryKey(started.recoveryKey) !== savedKey)
          throw new HoldfastError('conflict', 'Securing was started again, so that kit is not the one to save.');
        const { keyring, sealed } = await fetchPinnedKeyring(access);
        const accountKey = createAccountKey();
        const kit = await describeKit(started.recoveryKey, accountKey);

        await api(keyRoutes.freezeVault, { body: { keyId: engine.keys.current.id } });
        requireSound(await engine.sync('pull'));
        const next = {
          ...keyring,
          ...withNewKeys(keyring, engine.lastHead),
          version: keyring.version + 1,
          kit,
          recoveryKey: undefined,
          nextRecoveryKey: undefined,
        };
        await commitKeys({ ...access, accountKey }, started, next, sealed);
      }),
  };
}
