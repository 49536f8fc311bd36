import { createApi } from '@holdfast/contracts';
import { createKeyring, createRecoveryKey } from '@holdfast/crypto';
import { openTestService } from '@holdfast/service-kit/testing';
import { afterAll, beforeAll } from 'vitest';
import { backupService } from '../src/index.ts';
import { backupClient } from './backup-client.ts';

/** The backup service alone, for one test file. */
export function useBackupService(settings) {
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
      const send = service.fetchAs({ userId, plan: 'complete' });
      const api = createApi({ fetch: (url, init) => user.intercept(() => send(url, init), url) });
      const user = await backupClient(service, { userId, api, keyring: createKeyring(createRecoveryKey()) });
      return Object.assign(user, { intercept: (go) => go() });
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
