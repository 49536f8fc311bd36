import fs from 'node:fs';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { HoldfastError, operationRoutes } from '@holdfast/contracts';
import {
  codeOf,
  type CommonSettings,
  dumpFolder,
  FolderInUse,
  isDiskFull,
  readCommonSettings,
  writeFileAtomically,
  StartupError,
  writeDump,
} from '@holdfast/service-kit';
import { UsageError } from '../../shared/usage-error.ts';
import { operatorApi } from '../../operator/api.ts';
import { SCHEMA_PLANS } from '../schemas.ts';
import { printable } from '../../shared/terminal.ts';
import { resolveUserPath } from '../../shared/user-path.ts';
import { requireDatabase, withDatabase } from '../open-database.ts';

type Save = (dump: Readable) => Promise<void>;

async function askServer({ dataDir }: CommonSettings, save: Save): Promise<void> {
  const file = path.join(dumpFolder(dataDir), (await operatorApi()(operationRoutes.takeDump, {})).name);
  try {
    await save(fs.createReadStream(file));
  } finally {
    fs.rmSync(file, { force: true });
  }
}

async function takeDump(settings: CommonSettings, save: Save): Promise<void> {
  const schemas = SCHEMA_PLANS.map(({ schema }) => schema);
  try {
    await withDatabase(settings, (database) => writeDump(database, save, schemas));
  } catch (error) {
    if (!(error instanceof FolderInUse)) throw error;
    await askServer(settings, save);
  }
}

export async function dump(given: string): Promise<void> {
  const file = given === '-' ? undefined : resolveUserPath(given);
  if (file && fs.existsSync(file)) throw new UsageError(`${file} exists. A dump never replaces a file.`);
  if (!file && process.stdout.isTTY) throw new UsageError('A dump is not text. Send it to a file or a program.');
  const settings = readCommonSettings(process.env);
  requireDatabase(settings);
  const save: Save = (bytes) =>
    file ? writeFileAtomically(file, bytes) : pipeline(bytes, process.stdout, { end: false });
  await takeDump(settings, save).catch((error: unknown) => {
    if (error instanceof StartupError || error instanceof HoldfastError || !(error instanceof Error)) throw error;
    if (isDiskFull(error))
      throw new StartupError(
        `There is no room for the dump${file ? ` at ${file}` : ''}. Make room, or choose another disk.`,
      );
    const cause = 'syscall' in error ? `${codeOf(error)} on ${file ?? 'standard output'}` : error.message;
    throw new StartupError(`The dump failed (${cause}).`);
  });
  console.error(
    printable(`Dumped the database${file ? ` to ${file}` : ''}. Two things are not in it, and must be kept too:`),
  );
  console.error('- The server’s secrets. Without opaque-secret, no master password works. Keep it apart from dumps.');
  console.error('- The storage of users’ backups: the backups folder, or the S3 bucket.');
}
