import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { createFileOnce, ensurePrivateFolder } from './files.ts';
import { codeOf, StartupError } from './startup-error.ts';

export const DATABASE_PASSWORD = 'database-password';
export const NATS_PASSWORD = 'nats-password';
export const S3_SECRET_KEY = 's3-secret-key';

/** One file for each secret, outside the database, so that a process can be given only its own. */
export interface Secrets {
  pathOf(name: string): string;
  read(name: string): string | undefined;
  readOrCreate(name: string, create: () => string): string;
}

export function openSecrets(folder: string): Secrets {
  const pathOf = (name: string) => path.join(folder, name);

  function read(name: string): string | undefined {
    try {
      return fs.readFileSync(pathOf(name), 'utf8').trim();
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return undefined;
      throw new StartupError(`Cannot read ${pathOf(name)} (${codeOf(error)}). Check its owner and permissions.`);
    }
  }

  function readOrCreate(name: string, create: () => string): string {
    if (read(name) === undefined) {
      ensurePrivateFolder(folder, 'HOLDFAST_SECRETS_DIR');
      createFileOnce(pathOf(name), `${create()}\n`);
    }
    const secret = read(name) ?? '';
    if (secret.length < 32)
      throw new StartupError(`${pathOf(name)} is too short to be a secret. Put the right one back.`);
    return secret;
  }

  return { pathOf, read, readOrCreate };
}

export function randomSecret(secrets: Secrets, name: string): string {
  return secrets.readOrCreate(name, () => randomBytes(32).toString('base64url'));
}
