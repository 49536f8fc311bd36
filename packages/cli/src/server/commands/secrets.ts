import fs from 'node:fs';
import path from 'node:path';
import { SERVICE_NAMES } from '@holdfast/contracts';
import {
  createIdentitySigner,
  DATABASE_PASSWORD,
  ensurePrivateFolder,
  IDENTITY_PUBLIC_KEY,
  NATS_PASSWORD,
  natsPermissionsOf,
  openSecrets,
  randomSecret,
  S3_SECRET_KEY,
} from '@holdfast/service-kit';
import { resolveUserPath } from '../../shared/user-path.ts';

const PARTS = [...SERVICE_NAMES, 'gateway'] as const;
/** The one NATS user who may make streams and consumers. Its password is in the `nats` folder, which no part has. */
export const NATS_ADMIN = 'prepare';

/** Makes only what two programs must agree on. Each part makes the rest of its secrets itself. */
function makeSecrets(folder: string): void {
  const of = (owner: string) => openSecrets(path.join(folder, owner));
  function derive(owner: string, name: string, text: string): void {
    ensurePrivateFolder(path.join(folder, owner), 'FOLDER');
    const file = of(owner).pathOf(name);
    fs.writeFileSync(`${file}.new`, `${text}\n`, { mode: 0o600 });
    fs.renameSync(`${file}.new`, file);
  }

  createIdentitySigner(of('gateway'));
  for (const service of SERVICE_NAMES)
    derive(service, IDENTITY_PUBLIC_KEY, of('gateway').read(IDENTITY_PUBLIC_KEY) ?? '');

  for (const owner of [...PARTS, 'dumps', 'postgres']) randomSecret(of(owner), DATABASE_PASSWORD);
  // Postgres runs as a user of its own.
  fs.chmodSync(path.join(folder, 'postgres'), 0o755);
  fs.chmodSync(of('postgres').pathOf(DATABASE_PASSWORD), 0o644);

  const users = [
    { user: NATS_ADMIN, password: randomSecret(of('nats'), NATS_PASSWORD) },
    ...PARTS.map((user) => ({
      user,
      password: randomSecret(of(user), NATS_PASSWORD),
      permissions: natsPermissionsOf(user),
    })),
  ];
  derive('nats', 'users.conf', `authorization ${JSON.stringify({ users }, null, 2)}`);

  const credentials = [{ accessKey: 'holdfast', secretKey: randomSecret(of('backup'), S3_SECRET_KEY) }];
  const identities = [{ name: 'holdfast', credentials, actions: ['Admin', 'Read', 'Write', 'List'] }];
  derive('s3', 'identities.json', JSON.stringify({ identities }));
}

export function secrets(given: string): void {
  const folder = resolveUserPath(given);
  makeSecrets(folder);
  console.log(`Each part’s secrets are in its own folder in ${folder}.`);
}
