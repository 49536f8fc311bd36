import { HoldfastError } from '@holdfast/contracts';
import {
  exportItems,
  type ImportRow,
  lastImport,
  planImport,
  provePassword,
  runImport,
  undoImport,
} from '@holdfast/vault-core';
import { type Command, readArguments, UsageError } from '../command.ts';
import { counted, withProgress } from '../progress.ts';
import { warn } from '../terminal.ts';
import { outputFor, READ_OPTIONS, readFile, remarksOn, WRITE_OPTIONS } from '../vault/files.ts';
import { type OpenVault, withVault } from '../vault/open-vault.ts';

const SOME_LEFT_OUT = 3;

async function undo({ engine }: OpenVault, isConfirmed = false): Promise<number> {
  const last = lastImport(engine.view);
  if (!last) throw new HoldfastError('not-found', 'There is no import to undo.');
  if (!isConfirmed)
    throw new UsageError(
      `This would delete for good ${counted(last.count, 'item')} imported at ${last.importedAt}. Add --yes to do it.`,
    );
  const { removed, spared } = await undoImport(engine, last.importedAt);
  const { unsent, error } = await engine.sync('send');
  if (unsent > 0)
    throw new HoldfastError('not-saved', `${error?.message ?? 'The vault needs a repair.'} The undo did not finish.`);
  console.log(`Removed ${counted(removed, 'item')} imported at ${last.importedAt}, and kept ${spared} edited since.`);
  return 0;
}

export const importFile: Command = {
  help: [
    ['import FILE [--dry-run]', 'Import an export. Exits 3 if any item did not fit'],
    ['import --undo [--yes]', 'Delete what the last import added, except items edited since'],
  ],
  takesPaths: true,
  async run(args) {
    const { values, positionals } = readArguments(args, {
      ...READ_OPTIONS,
      'dry-run': { type: 'boolean' },
      undo: { type: 'boolean' },
      yes: { type: 'boolean' },
    });
    const [file, ...more] = positionals;
    if (values.undo && file === undefined && !values['dry-run']) return withVault((vault) => undo(vault, values.yes));
    if (values.undo || file === undefined || more.length > 0)
      throw new UsageError('Name one file to import, or use --undo alone.');
    const reading = await readFile(file, values);

    return withVault(async ({ engine }) => {
      const plan = planImport(engine.view, reading.entries);
      const count = (status: ImportRow['status']) => plan.rows.filter((row) => row.status === status).length;
      const remarks = plan.rows
        .filter(({ needsAttention }) => needsAttention)
        .map(
          ({ where, name, status, note }) =>
            `${where} (${name})${status === 'skipped' ? ' was skipped.' : ':'} ${note}`,
        );
      warn([...remarksOn(reading), ...remarks]);
      console.log(
        `${reading.format}: ${count('new')} new, ${counted(count('duplicate'), 'duplicate')}, ${count('skipped') + reading.skipped.length} skipped.`,
      );
      if (!values['dry-run']) {
        const { added, total, unsentBecause } = await withProgress((show, signal) =>
          runImport(engine, plan, {
            signal,
            onProgress: (done) => {
              show(() => `${done.added} of ${done.total}`);
            },
          }),
        );
        if (unsentBecause !== null || added < total)
          throw new HoldfastError(
            'not-saved',
            `${unsentBecause ?? 'Cancelled.'} Run the same command again to add the rest.`,
          );
        console.log(`Imported ${counted(added, 'item')}.`);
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
