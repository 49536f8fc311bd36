import type { Command } from '@commander-js/extra-typings';
import { lazyAction } from '../../shared/lazy-action.ts';
import { addInviteCommands, addOrderCommands, addUserCommands } from './accounts.commands.ts';
import { addJobCommands, addNodeCommands, addRemoteCommands, addStorageCommands } from './infrastructure.commands.ts';
import { addServiceCommands } from './services.commands.ts';
import { addBreachCommands, addLookUpCommands, addMessageCommands } from './support.commands.ts';

export function addOperatorCommands(program: Command): void {
  program
    .command('doctor')
    .summary('Say what is set up, and what is not')
    .description('Say what is set up, what is not, and the next step for each. Exits 1 if there is a problem.')
    .option('--json', 'Print JSON')
    .action(lazyAction(async () => (await import('./doctor.ts')).doctor));
  addInviteCommands(program);
  addUserCommands(program);
  addOrderCommands(program);
  addMessageCommands(program);
  addBreachCommands(program);
  addLookUpCommands(program);
  addJobCommands(program);
  addStorageCommands(program);
  addRemoteCommands(program);
  addServiceCommands(program);
  addNodeCommands(program);
}
