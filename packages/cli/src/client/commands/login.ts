import { randomBytes } from 'node:crypto';
import { hostname } from 'node:os';
import { handOverBackups } from '@holdfast/backup-core';
import { accountRoutes, deviceRoutes, foldUsername, hasCode } from '@holdfast/contracts';
import { deriveWriterSecrets } from '@holdfast/crypto/backup';
import { createMemoryPins } from '@holdfast/vault-core/app';
import { apiFor, readServerAddress } from '../account/client.ts';
import { computerId, savedCredential, type SavedCredential, savedDevice } from '../account/config.ts';
import { deviceName, withSession } from '../account/session.ts';
import { trustAuthority } from '../account/trust.ts';
import { UsageError } from '../../shared/usage-error.ts';
import { ask } from '../../shared/prompt.ts';
import { printable } from '../../shared/terminal.ts';

type AccountId = Pick<SavedCredential, 'server' | 'username'>;

const isSame = (a: AccountId, b: AccountId) =>
  a.server === b.server && foldUsername(a.username) === foldUsername(b.username);

/** Resolves to false if the server refuses the credential already. */
async function revoke({ server, token, id }: SavedCredential): Promise<boolean> {
  try {
    await apiFor(server, token)(deviceRoutes.revokeCredential, { params: { id } });
    return true;
  } catch (error) {
    if (!hasCode(error, 'signed-out')) throw error;
    return false;
  }
}

async function discardCredential(): Promise<void> {
  const saved = savedCredential.read();
  if (!saved) return;
  try {
    console.log(
      (await revoke(saved))
        ? 'Revoked the credential for scheduled runs.'
        : 'Deleted the credential here. It was revoked already, unless the account is suspended: then revoke it later, under Devices.',
    );
  } catch (error) {
    if (!hasCode(error, 'unreachable', 'unavailable', 'account-closed')) throw error;
    console.log('Deleted the credential here, but could not revoke it. Do that in Settings, under Devices.');
  }
  savedCredential.remove();
}

export async function login(given: string | undefined, options: { server?: string; trust?: string }): Promise<void> {
  const before = savedDevice.read();
  const named = [options.server, process.env.HOLDFAST_SERVER_URL, before?.server].find((text) => text?.length);
  const server = readServerAddress(named ?? 'http://localhost:3000');
  if (options.trust !== undefined) await trustAuthority(server, options.trust);
  const accountId = { server, username: given ?? (await ask('Username')) };
  // Or scheduled backups would go on reaching the other account.
  const credential = savedCredential.read();
  if (credential && !isSame(credential, accountId))
    throw new UsageError(
      `This computer backs up and scans for ${credential.username} at ${credential.server}. Run "holdfast logout" first.`,
    );
  const token = before && isSame(before, accountId) ? before.token : randomBytes(32).toString('base64url');
  const device = { version: 1, ...accountId, token } as const;
  // This uses no key, and must work for "holdfast accept-rollback" to follow.
  const { username } = await withSession(({ user }) => Promise.resolve(user), { device, withPins: createMemoryPins });
  savedDevice.write({ ...device, username });
  console.log(printable(`Signed in to ${server} as ${username}.`));
}

export async function logout(): Promise<void> {
  await discardCredential();
  const saved = savedDevice.read();
  savedDevice.remove();
  if (saved) {
    const body = { deviceToken: saved.token };
    await apiFor(saved.server)(accountRoutes.releaseCommand, { body }).catch((error: unknown) => {
      if (!hasCode(error, 'unreachable', 'unavailable')) throw error;
      console.log('The server did not answer, so it still lists this computer as signed in.');
    });
  }
  console.log('Signed out.');
}

export async function createCredential({ name = deviceName('Scheduled runs') }: { name?: string }): Promise<void> {
  const before = savedCredential.read();
  await withSession(async ({ api, server, user, account, password }) => {
    await account.prove(password);
    const keyring = await account.fetchKeyring();
    const backup = await deriveWriterSecrets(keyring);
    const made = await api(deviceRoutes.createCredential, { body: { name } });
    savedCredential.write({ version: 1, server, username: user.username, ...made, backup, computerId: computerId() });
    await handOverBackups(api, keyring, hostname(), made.id).catch((error: unknown) => {
      if (!hasCode(error, 'unreachable', 'unavailable')) throw error;
      console.error('The backup service did not answer, so new backups will not replace this computer’s earlier ones.');
      console.error('Run "holdfast credential create" again later.');
    });
  });
  if (before) await revoke(before);
  console.log(printable(`Saved a credential in ${savedCredential.file()}.`));
  console.log('"holdfast backup" and "holdfast scan" now run without a password. The credential can see the names of');
  console.log('backed-up files, but cannot read their contents, delete a backup or open your vault.');
}

export async function removeCredential(): Promise<void> {
  if (savedCredential.read()) await discardCredential();
  else console.log('This computer has no credential.');
}
