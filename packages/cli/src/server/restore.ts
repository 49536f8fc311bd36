import fs from 'node:fs';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { finishRestore } from '@holdfast/account';
import { markIndexStale } from '@holdfast/backup';
import { codeOf, openSecrets, readCommonSettings, restoreDump, StartupError } from '@holdfast/service-kit';
import type { Command } from '../command.ts';
import { counted } from '../progress.ts';
import { SCHEMA_PLANS } from '../schemas.ts';
import { utc } from '../terminal.ts';
import { typedPath } from '../typed-path.ts';
import { onePath, withDatabase } from './open.ts';

const SECRET_STEPS = {
  right: 'The secret that it needs is in place.',
  missing: 'Before you start, put the opaque-secret that it was taken with among the account service’s secrets.',
  wrong: 'The opaque-secret in place is not the one that it was taken with. Put the right one back before you start.',
};

function openFile(file: string): Readable {
  try {
    return fs.createReadStream(file, { fd: fs.openSync(file, 'r') });
  } catch (error) {
    throw new StartupError(`Cannot read ${file} (${codeOf(error)}). Nothing was restored.`);
  }
}

/** `server secrets` puts the database owner's folder beside the account service's. */
const accountSecrets = (own: string) =>
  openSecrets(path.basename(own) === 'postgres' ? path.join(own, '..', 'account') : own);

export const restoreCommand: Command = {
  help: [['server restore FILE', 'Load a dump, or with - standard input, into an empty database']],
  async run(args) {
    const word = onePath(args, 'restore FILE');
    const settings = readCommonSettings(process.env);
    const source = word === '-' ? process.stdin : openFile(typedPath(word));
    const whenUsed = settings.databaseUrl
      ? 'Restore into a new one, before Holdfast has started on it.'
      : `Move ${path.join(settings.dataDir, 'database')} out of the way first.`;
    const { dumpedAt, accounts, secret } = await withDatabase(settings, (database) =>
      restoreDump(database, source, { plans: SCHEMA_PLANS, whenUsed }, async (trx, takenAt) => {
        await markIndexStale(trx);
        return finishRestore(trx, takenAt, accountSecrets(settings.secretsDir));
      }),
    );
    console.log(
      [
        `Restored ${counted(accounts, 'account')} to how things stood at ${utc(dumpedAt.toISOString())} UTC.`,
        '- Every session and scheduled run has ended.',
        '- Users are told that date, since their passwords and devices went back to it too.',
        `- ${SECRET_STEPS[secret]}`,
        '- Backup storage is in no dump. Start with the same storage, then run "holdfast storage rebuild".',
        '- Node and release tokens that were revoked since work again. Revoke them again.',
      ].join('\n'),
    );
  },
};
