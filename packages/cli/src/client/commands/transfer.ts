import { HoldfastError } from '@holdfast/contracts';
import { plural } from '@holdfast/humanize';
import type { ImportRow } from '@holdfast/vault-core';
import { exportItems, lastImport, MERGE_KINDS, planImport, runImport, undoImport } from '@holdfast/vault-core/app';
import { UsageError } from '../../shared/usage-error.ts';
import { withProgress } from '../../shared/progress.ts';
import { warn } from '../../shared/terminal.ts';
import { outputFor, importWarnings, type WriteFlags } from '../vault/write-files.ts';
import { type OpenVault, withVault } from '../vault/open-vault.ts';
import { type ReadFlags, readFiles } from '../vault/read-files.ts';

const SOME_LEFT_OUT = 3;

interface ImportFlags extends ReadFlags {
  dryRun?: boolean;
  merge?: boolean;
  undo?: boolean;
  yes?: boolean;
}

async function undo({ engine }: OpenVault, isConfirmed = false): Promise<number> {
  const last = await lastImport(engine);
  if (!last) throw new HoldfastError('not-found', 'There is no import to undo.');
  if (!isConfirmed)
    throw new UsageError(
      `This would delete for good ${plural(last.count, 'item')} imported at ${last.importedAt}${last.updated > 0 ? `, and take back what was merged into ${plural(last.updated, 'login')}` : ''}. Add --yes to do it.`,
    );
  const { removed, reverted, spared } = await undoImport(engine, last.importedAt);
  const { unsent, error } = await engine.sync('send');
  if (unsent > 0)
    throw new HoldfastError('not-saved', `${error?.message ?? 'The vault needs a repair.'} The undo did not finish.`);
  console.log(`Removed ${plural(removed, 'item')} imported at ${last.importedAt}, and kept ${spared} edited since.`);
  if (reverted > 0) console.log(`Took back what was merged into ${plural(reverted, 'login')}.`);
  return 0;
}

function mentionMerging(rows: ImportRow[], isDryRun = false): void {
  const offered = rows.filter(({ offer }) => offer).length;
  const how = isDryRun ? 'add --merge' : 'run "holdfast import --undo", and import again with --merge';
  if (offered > 0) warn([`${plural(offered, 'row')} could join a matching login, and will not. For that, ${how}.`]);
}

export async function importFiles(files: string[], options: ImportFlags): Promise<number> {
  if (Boolean(options.undo) === files.length > 0) throw new UsageError('Name one file to import, or use --undo alone.');
  if (options.undo) return withVault((vault) => undo(vault, options.yes));
  const reading = await readFiles(files, options);

  return withVault(async ({ engine }) => {
    const plan = planImport(await engine.readAll(), reading.entries, options.merge ? MERGE_KINDS : []);
    const count = (status: ImportRow['status']) => plan.rows.filter((row) => row.status === status).length;
    const remarks = plan.rows
      .filter(({ needsAttention, status }) => needsAttention || status === 'merged')
      .map(
        ({ where, name, status, note }) => `${where} (${name})${status === 'skipped' ? ' was skipped.' : ':'} ${note}`,
      );
    warn([...importWarnings(reading), ...remarks]);
    console.log(
      `${reading.format}: ${count('new')} new, ${options.merge ? `${count('merged')} merged, ` : ''}${plural(count('duplicate'), 'duplicate')}, ${count('skipped') + reading.skipped.length} skipped.`,
    );
    if (!options.merge) mentionMerging(plan.rows, options.dryRun);
    if (!options.dryRun) {
      const { added, updated, isCutShort, unsentBecause } = await withProgress((show, signal) =>
        runImport(engine, plan, {
          signal,
          onProgress: (done) => {
            show(() => `${done.added} of ${done.total}`);
          },
        }),
      );
      if (unsentBecause !== null || isCutShort)
        throw new HoldfastError(
          'not-saved',
          `${unsentBecause ?? 'Cancelled.'} Run the same command again to add the rest.`,
        );
      console.log(
        `Imported ${plural(added, 'item')}${updated > 0 ? `, and updated ${plural(updated, 'login')}` : ''}.`,
      );
    }
    return count('skipped') > 0 || reading.isIncomplete ? SOME_LEFT_OUT : 0;
  }, 'edit');
}

export async function exportVault(options: WriteFlags): Promise<number> {
  const write = outputFor(options);
  const { items, warnings } = await withVault(async ({ account, api, engine, password }) => {
    await account.prove(password);
    return exportItems(api, engine);
  });
  await write(items, warnings);
  return warnings.length > 0 ? SOME_LEFT_OUT : 0;
}
