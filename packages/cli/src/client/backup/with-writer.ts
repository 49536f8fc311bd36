import type { Api } from '@holdfast/contracts';
import { deriveOwnerSecrets, type OwnSecrets, secretsOfCredential } from '@holdfast/crypto/backup';
import { apiFor } from '../account/client.ts';
import { computerId, savedCredential } from '../account/config.ts';

/** An earlier release's credential has no `computerId`, and goes on with the backups that it began. */
type Work<Result> = (api: Api, secrets: OwnSecrets, computerId: string | undefined) => Promise<Result>;

/** Writes as the credential for scheduled runs if there is one, and otherwise as the owner, with the master password. */
export async function withWriter<Result>(work: Work<Result>): Promise<Result> {
  const credential = savedCredential.read();
  if (credential) {
    const { server, token, backup } = credential;
    return work(apiFor(server, token), await secretsOfCredential(backup, token), credential.computerId);
  }
  // Loaded late, so that a scheduled run starts without them.
  const { withSession } = await import('../account/session.ts');
  return withSession(async ({ api, account }) =>
    work(api, await deriveOwnerSecrets(await account.fetchKeyring()), computerId()),
  );
}
