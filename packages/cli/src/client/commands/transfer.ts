import { HoldfastError } from '@holdfast/contracts';
import { plural } from '@holdfast/humanize';
import {
  exportItems,
  type ImportRow,
  lastImport,
  MERGE_KINDS,
  planImport,
  provePassword,
  runImport,
  undoImport,
} from '@holdfast/vault-core';
import { type Command, readArguments, UsageError } from '../../shared/command.ts';
import { withProgress } from '../../shared/progress.ts';
import { warn } from '../../shared/terminal.ts';
import { outputFor, remarksOn, WRITE_OPTIONS } from '../vault/files.ts';
import { type OpenVault, withVault } from '../vault/open-vault.ts';
import { READ_OPTIONS, readFiles } from '../vault/read-files.ts';

const SOME_LEFT_OUT = 3;

async function undo({ engine }: OpenVault, isConfirmed = false): Promise<number> {
  const last = lastImport(engine.view);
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

export const importFile: Command = {
  help: [
    ['import FILE [--dry-run]', 'Import an export, read as by convert. Exits 3 if any item did not fit'],
    ['import FILE --merge', 'Also merge entries for one account, and add codes to the logins that they match'],
    ['import --undo [--yes]', 'Take back what the last import added or merged, except items edited since'],
  ],
  takesPaths: true,
  async run(args) {
    const { values, positionals } = readArguments(args, {
      ...READ_OPTIONS,
      'dry-run': { type: 'boolean' },
      merge: { type: 'boolean' },
      undo: { type: 'boolean' },
      yes: { type: 'boolean' },
    });
    const [file] = positionals;
    if (values.undo && file === undefined && !values['dry-run']) return withVault((vault) => undo(vault, values.yes));
    if (values.undo || file === undefined) throw new UsageError('Name one file to import, or use --undo alone.');
    const reading = await readFiles(positionals, values);

    return withVault(async ({ engine }) => {
      const plan = planImport(engine.view, reading.entries, values.merge ? MERGE_KINDS : []);
      const count = (status: ImportRow['status']) => plan.rows.filter((row) => row.status === status).length;
      const remarks = plan.rows
        .filter(({ needsAttention, status }) => needsAttention || status === 'merged')
        .map(
          ({ where, name, status, note }) =>
            `${where} (${name})${status === 'skipped' ? ' was skipped.' : ':'} ${note}`,
        );
      warn([...remarksOn(reading), ...remarks]);
      console.log(
        `${reading.format}: ${count('new')} new, ${values.merge ? `${count('merged')} merged, ` : ''}${plural(count('duplicate'), 'duplicate')}, ${count('skipped') + reading.skipped.length} skipped.`,
      );
      if (!values.merge) mentionMerging(plan.rows, values['dry-run']);
      if (!values['dry-run']) {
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
  },
};

export const exportFile: Command = {
  help: [['export [--to FORMAT] [--output FILE]', 'Export the vault, by default as an encrypted Holdfast file']],
  takesPaths: true,
  async run(args) {
    const { values, positionals } = readArguments(args, WRITE_OPTIONS);
    if (positionals.length > 0) throw new UsageError('Name the file with --output.');
    const write = outputFor({ to: 'holdfast', ...values });
    const { items, warnings } = await withVault(async ({ api, engine, password }) => {
      await provePassword(api, password);
      return exportItems(api, engine);
    });
    await write(items, warnings);
    return warnings.length > 0 ? SOME_LEFT_OUT : 0;
  },
};
