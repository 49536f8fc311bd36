import { randomBytes } from 'node:crypto';
import { hostname } from 'node:os';
import { handOver } from '@holdfast/backup-core';
import { accountRoutes, deviceRoutes, foldUsername, hasCode } from '@holdfast/contracts';
import { deriveWriterSecrets } from '@holdfast/crypto/backup';
import { createMemoryPins } from '@holdfast/vault-core';
import { apiFor, readServerAddress } from '../account/client.ts';
import { computerId, savedCredential, type SavedCredential, savedDevice } from '../account/config.ts';
import { deviceName, withSession } from '../account/session.ts';
import { trustAuthority } from '../account/trust.ts';
import { type Command, readArguments, UsageError } from '../../shared/command.ts';
import { ask } from '../../shared/prompt.ts';
import { printable } from '../../shared/terminal.ts';

type Whose = Pick<SavedCredential, 'server' | 'username'>;

const isSame = (a: Whose, b: Whose) => a.server === b.server && foldUsername(a.username) === foldUsername(b.username);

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

async function removeCredential(): Promise<void> {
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

export const login: Command = {
  help: [
    ['login [USERNAME] [--server URL]', 'Sign this computer in. No key or password is kept'],
    ['login --server URL --trust FINGERPRINT', 'The same, for a server that runs with --lan'],
  ],
  async run(args) {
    const { values, positionals } = readArguments(args, { server: { type: 'string' }, trust: { type: 'string' } });
    if (positionals.length > 1) throw new UsageError('"holdfast login" takes one username, and asks for the password.');
    const before = savedDevice.read();
    const named = [values.server, process.env.HOLDFAST_SERVER_URL, before?.server].find((text) => text?.length);
    const server = readServerAddress(named ?? 'http://localhost:3000');
    if (values.trust !== undefined) await trustAuthority(server, values.trust);
    const whose = { server, username: positionals[0] ?? (await ask('Username')) };
    // Or scheduled backups would go on reaching the other account.
    const credential = savedCredential.read();
    if (credential && !isSame(credential, whose))
      throw new UsageError(
        `This computer backs up and scans for ${credential.username} at ${credential.server}. Run "holdfast logout" first.`,
      );
    const token = before && isSame(before, whose) ? before.token : randomBytes(32).toString('base64url');
    const device = { version: 1, ...whose, token } as const;
    // This uses no key, and must work for "holdfast accept-rollback" to follow.
    const { username } = await withSession(({ user }) => Promise.resolve(user), { device, withPins: createMemoryPins });
    savedDevice.write({ ...device, username });
    console.log(printable(`Signed in to ${server} as ${username}.`));
  },
};

export const logout: Command = {
  help: [['logout', 'Forget the account on this computer, and revoke its credential']],
  async run(args) {
    if (args.length > 0) throw new UsageError('"holdfast logout" takes no arguments.');
    await removeCredential();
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
  },
};

async function createCredential(name: string): Promise<void> {
  const before = savedCredential.read();
  await withSession(async ({ api, server, user, account, password }) => {
    await account.prove(password);
    const keyring = await account.fetchKeyring();
    const backup = await deriveWriterSecrets(keyring);
    const made = await api(deviceRoutes.createCredential, { body: { name } });
    savedCredential.write({ version: 1, server, username: user.username, ...made, backup, computerId: computerId() });
    await handOver(api, keyring, hostname(), made.id).catch((error: unknown) => {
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

export const credential: Command = {
  help: [
    ['credential create [--name NAME]', 'Let backups and scans run here without a password'],
    ['credential remove', 'Revoke that credential'],
  ],
  async run(args) {
    const { values, positionals } = readArguments(args, { name: { type: 'string' } });
    const action = positionals.join(' ');
    if (action === 'create') await createCredential(values.name ?? deviceName('Scheduled runs'));
    else if (action !== 'remove')
      throw new UsageError('Use "holdfast credential create" or "holdfast credential remove".');
    else if (savedCredential.read()) await removeCredential();
    else console.log('This computer has no credential.');
  },
};
