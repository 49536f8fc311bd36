import { createApi } from '@holdfast/contracts';
import {
  createKey,
  createKeyring,
  createRecoveryKey,
  deriveBytes,
  formatRecoveryKey,
  fromBase64,
  toBase64,
} from '@holdfast/crypto';
import { deriveWriterSecrets, secretsOfCredential } from '@holdfast/crypto/backup';
import { deriveRecoveryPublicKey, sealRecoveryBundle } from '@holdfast/crypto/recovery-bundle';
import { openTestService } from '@holdfast/service-kit/testing';
import { afterAll, beforeAll } from 'vitest';
import { backupService } from '../src/index.ts';
import { backupClient } from './backup-client.ts';

/** The backup service alone, for one test file. */
export function useBackupService(settings) {
  /** Stores the keys under a new kit, as the account service would. */
  async function withKeys(userId, keyring) {
    const kit = createRecoveryKey();
    const bundle = await sealRecoveryBundle(await deriveRecoveryPublicKey(kit), keyring);
    await service.sql('update account.credentials set recovery_bundle = $2, key_id = $3 where user_id = $1', [
      userId,
      Buffer.from(bundle),
      keyring.backup.current,
    ]);
    const send = service.fetchAs({ userId, plan: 'complete' });
    const api = createApi({ fetch: (url, init) => user.intercept(() => send(url, init), url) });
    const user = await backupClient(service, { userId, api, keyring });
    const next = keyring.backup.current + 1;
    return Object.assign(user, {
      intercept: (go) => go(),
      kit: formatRecoveryKey(kit),
      async newCredential({ isFromFirstRelease = false } = {}) {
        const credentialId = crypto.randomUUID();
        const made = await deriveWriterSecrets(keyring);
        const secret = toBase64(await deriveBytes(fromBase64(keyring.backup.keys[0].key), 'backup-writer'));
        const saved = isFromFirstRelease ? { keyId: 1, publicKey: made.publicKey, secret } : made;
        const secrets = await secretsOfCredential(saved, `Token of ${credentialId}`);
        const its = createApi({ fetch: service.fetchAs({ userId, credentialId, plan: 'complete' }) });
        return { credentialId, ...(await backupClient(service, { userId, api: its, keyring, secrets })) };
      },
      /** Resolves to the same user, with a new backup key and kit. */
      replaceKeys: () =>
        withKeys(userId, { ...keyring, backup: { current: next, keys: [...keyring.backup.keys, createKey(next)] } }),
    });
  }

  const service = {
    /** Its `intercept` stands between the client and the service. */
    async newUser() {
      const userId = crypto.randomUUID();
      // Each snapshot carries its account's wrapped keys, which the service reads from the account's rows.
      await service.sql(
        `with made as (insert into account.users (id, username, folded_username) values ($1::text::uuid, $1, $1) returning id)
        insert into account.credentials (user_id, suite, opaque_record, password_wrapped_key, recovery_wrapped_key,
          recovery_proof_hash, keyring_version, keyring) select id, 1, '', '', 'wrapped', '', 1, 'sealed' from made`,
        [userId],
      );
      return withKeys(userId, createKeyring(createRecoveryKey()));
    },
  };
  beforeAll(async () => {
    Object.assign(service, await openTestService(backupService, settings));
    service.dataDir = service.resources.env.HOLDFAST_DATA_DIR;
    service.operator = createApi({ fetch: service.fetchAs({ operator: true }) });
  });
  afterAll(() => service.close());
  return service;
}
