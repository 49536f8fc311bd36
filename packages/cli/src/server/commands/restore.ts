import fs from 'node:fs';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { finishRestore } from '@holdfast/account';
import { markIndexStale } from '@holdfast/backup';
import { resetAllPreviewers, revokeReleaseTokens, revokeServiceTokens } from '@holdfast/gateway';
import { plural } from '@holdfast/humanize';
import { codeOf, openSecrets, readCommonSettings, restoreDump, StartupError } from '@holdfast/service-kit';
import { revokeNodeTokens } from '@holdfast/vpn';
import { SCHEMA_PLANS } from '../schemas.ts';
import { printable, utc } from '../../shared/terminal.ts';
import { resolveUserPath } from '../../shared/user-path.ts';
import { withDatabase } from '../open-database.ts';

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

function stepsFor(
  nodes: { id: string; location: string }[],
  releasers: { remote: string; name: string }[],
  services: string[],
): string[] {
  return [
    ...nodes.map(
      ({ id, location }) =>
        `If you still trust the node "${location}", run "holdfast nodes token ${id}" and start it with that token. Its users keep their devices.`,
    ),
    ...releasers.map(
      ({ remote, name }) => `If "${name}" should still release ${remote}, run "holdfast remote token add ${remote}".`,
    ),
    ...services.map((name) => `If you still trust the service ${name}, run "holdfast services token ${name}".`),
  ].map((step) => `  - ${printable(step)}`);
}

export async function restore(given: string): Promise<void> {
  const settings = readCommonSettings(process.env);
  const source = given === '-' ? process.stdin : openFile(resolveUserPath(given));
  const whenUsed = settings.databaseUrl
    ? 'Restore into a new one, before Holdfast has started on it. To keep teams’ schemas, copy this one and drop only Holdfast’s own.'
    : `Move ${path.join(settings.dataDir, 'database')} out of the way first.`;
  const { dumpedAt, accounts, secret, tokenSteps, staged } = await withDatabase(settings, (database) =>
    restoreDump(database, source, { plans: SCHEMA_PLANS, whenUsed }, async (trx, takenAt) => {
      await markIndexStale(trx);
      const tokenSteps = stepsFor(
        await revokeNodeTokens(trx),
        await revokeReleaseTokens(trx),
        await revokeServiceTokens(trx),
      );
      const staged = await resetAllPreviewers(trx);
      return { tokenSteps, staged, ...(await finishRestore(trx, takenAt, accountSecrets(settings.secretsDir))) };
    }),
  );
  console.log(
    [
      `Restored ${plural(accounts, 'account')} to how things stood at ${utc(dumpedAt.toISOString())} UTC.`,
      '- Every session and scheduled run has ended.',
      '- Users are told that date, since their passwords and devices went back to it too.',
      '- Repeat any suspension or deletion that came later, with "holdfast users".',
      `- ${SECRET_STEPS[secret]}`,
      '- Backup storage is in no dump. Start with the same storage, then run "holdfast storage rebuild".',
      '- Every node, release and service token is revoked, since the dump cannot know which were revoked after it.',
      ...tokenSteps,
      ...staged.map(
        ({ remote, release, percent }) =>
          `- Release ${release} of ${remote} is staged for ${percent}% of users, and its previewers must join again. If it was withdrawn since, run "holdfast remote withdraw ${remote}".`,
      ),
    ].join('\n'),
  );
}
