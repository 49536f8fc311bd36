import fs from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { HoldfastError } from '@holdfast/contracts';
import { writerSecretsSchema } from '@holdfast/crypto/backup';
import { codeOf } from '@holdfast/service-kit/startup-error';
import { pinSchema } from '@holdfast/vault-core/pin';
import * as z from 'zod';

function defaultDir(): string {
  if (process.platform === 'darwin') return path.join(homedir(), 'Library', 'Preferences', 'holdfast');
  const base = process.platform === 'win32' ? process.env.APPDATA : process.env.XDG_CONFIG_HOME;
  return path.join(base?.length ? base : path.join(homedir(), '.config'), 'holdfast');
}

/** The folder, which only this user can enter, where the command keeps what it remembers. */
export function configDir(): string {
  const { HOLDFAST_CONFIG_DIR: chosen } = process.env;
  const folder = path.resolve(chosen?.length ? chosen : defaultDir());
  try {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (error) {
    const message = `Cannot write to ${folder} (${codeOf(error)}). Set HOLDFAST_CONFIG_DIR to a folder that you own.`;
    throw new HoldfastError('bad-config', message);
  }
  return folder;
}

function configFile<S extends z.ZodObject>(name: string, schema: S) {
  const file = () => path.join(configDir(), name);
  return {
    file,
    read(): z.output<S> | undefined {
      const where = file();
      try {
        return schema.parse(JSON.parse(fs.readFileSync(where, 'utf8')));
      } catch (error) {
        if (codeOf(error) === 'ENOENT') return undefined;
        throw new HoldfastError('bad-config', `${where} cannot be read. Delete it, and run "holdfast login".`);
      }
    },
    write(value: z.output<S>): void {
      const tempFile = `${file()}.${crypto.randomUUID()}.tmp`;
      fs.writeFileSync(tempFile, JSON.stringify(value, null, 2), { mode: 0o600, flush: true });
      fs.renameSync(tempFile, file());
    },
    remove(): void {
      fs.rmSync(file(), { force: true });
    },
  };
}

const accountId = z.object({ version: z.literal(1), server: z.string(), username: z.string() });

/** Holds no key and no session. With the master password, the token stands in for the second factor. */
export const savedDevice = configFile('device.json', accountId.extend({ token: z.string() }));
export type SavedDevice = NonNullable<ReturnType<typeof savedDevice.read>>;

export const savedCredential = configFile(
  'credential.json',
  accountId.extend({
    id: z.string(),
    token: z.string(),
    backup: writerSecretsSchema,
    computerId: z.string().optional(),
  }),
);
export type SavedCredential = NonNullable<ReturnType<typeof savedCredential.read>>;

const savedComputer = configFile('computer.json', z.object({ version: z.literal(1), id: z.uuid() }));

/** Tells this computer's scans and backups from those of others. It is no secret, and outlasts a logout. */
export function computerId(): string {
  const saved = savedComputer.read();
  if (saved) return saved.id;
  const id = crypto.randomUUID();
  savedComputer.write({ version: 1, id });
  return id;
}

/** The latest keyring that this computer has seen, sealed. */
export const savedPin = (name: string) =>
  configFile(`keys-${name}.json`, z.object({ version: z.literal(1), pin: pinSchema }));

/** By each server's address, the private authority that is trusted for it, in PEM form. */
export const savedAuthorities = configFile(
  'authorities.json',
  z.object({ version: z.literal(1), servers: z.record(z.string(), z.string()) }),
);
