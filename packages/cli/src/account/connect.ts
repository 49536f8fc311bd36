import type { Api } from '@holdfast/contracts';
import { deriveWriterSecrets, type WriterSecrets } from '@holdfast/crypto/backup';
import { apiFor } from './client.ts';
import { savedCredential } from './config.ts';

/** Enough to back up and scan. */
export interface ConnectedDevice {
  api: Api;
  backupSecrets: () => Promise<WriterSecrets>;
}

/** Uses the credential for scheduled runs if there is one, and otherwise asks for the master password. */
export async function withDevice<Result>(work: (device: ConnectedDevice) => Promise<Result>): Promise<Result> {
  const credential = savedCredential.read();
  if (credential) {
    const { server, token, backup } = credential;
    return work({ api: apiFor(server, token), backupSecrets: () => Promise.resolve(backup) });
  }
  const [{ withSession }, { fetchKeyring }] = await Promise.all([
    import('./session.ts'),
    import('@holdfast/vault-core'),
  ]);
  return withSession(({ api, accountKey }) =>
    work({ api, backupSecrets: async () => deriveWriterSecrets((await fetchKeyring(api, accountKey)).keyring) }),
  );
}
