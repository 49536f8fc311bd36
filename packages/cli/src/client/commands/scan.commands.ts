import type { Command } from '@commander-js/extra-typings';
import { lazyAction } from '../../shared/lazy-action.ts';
import { notEmpty } from '../../shared/parsers.ts';

const ID = 'Its id, as "holdfast quarantine list" shows it';

export function addScanCommands(program: Command): void {
  program
    .command('scan')
    .summary('Scan files and folders for malware')
    .description('Scan files and folders. Exits 1 on a threat, 3 if a file was not scanned, and 4 if cut short.')
    .argument('<path...>', 'Files or folders, such as ~/Downloads')
    .option('--quick', 'Only the risky file types')
    .option('--upload', 'Send the files to the server’s ClamAV, in place of the basic checks on this device')
    .option('--quarantine', 'Move what it finds into quarantine')
    .action(lazyAction(async () => (await import('./scan.ts')).scan));

  const quarantine = program.command('quarantine').description('List, restore or delete quarantined files');
  quarantine
    .command('list', { isDefault: true })
    .description('List the files that scans have moved into quarantine (the default)')
    .action(lazyAction(async () => (await import('./quarantine.ts')).list));
  quarantine
    .command('restore')
    .description('Put one back, never over another file')
    .argument('<id>', ID, notEmpty('The id'))
    .option('--to <path>', 'Where to put it, if not where it was')
    .action(lazyAction(async () => (await import('./quarantine.ts')).restore));
  quarantine
    .command('delete')
    .description('Delete one for good')
    .argument('<id>', ID, notEmpty('The id'))
    .action(lazyAction(async () => (await import('./quarantine.ts')).remove));
}
