import { type Command, Option } from '@commander-js/extra-typings';
import { lazyAction } from '../../shared/lazy-action.ts';

const ID = 'A snapshot’s id, or the start of it';

export function addBackupCommands(program: Command): void {
  program
    .command('backup')
    .summary('Back up a folder')
    .description('Back up a folder. Exits 3 if files were left out, and 4 if it looks attacked.')
    .argument('<dir>', 'The folder to back up')
    .action(lazyAction(async () => (await import('./backup.ts')).backup));

  program
    .command('backups')
    .description('List snapshots, or the files in one')
    .argument('[id]', ID)
    .option('--from <file>', 'List the files in a downloaded snapshot, with the recovery key')
    .action(lazyAction(async () => (await import('./backups.ts')).backups));

  program
    .command('restore')
    .summary('Restore or verify a snapshot')
    .description('Restore or verify a snapshot, or parts of it. Exits 3 if anything was left out.')
    .usage('(<id> | --from <file>) [path...] (--to <dir> [--overwrite] | --check)')
    .argument('[id]', `${ID}. Leave it out with --from`)
    .argument('[path...]', 'Only these files and folders of the snapshot')
    .option('--from <file>', 'Read a downloaded snapshot, with the recovery key and no server')
    .option('--to <dir>', 'The folder to restore into')
    .option('--overwrite', 'Replace files that are there already')
    .addOption(new Option('--check', 'Verify the snapshot, and write nothing').conflicts('to'))
    .action(lazyAction(async () => (await import('./restore.ts')).restore));
}
