import type { Command } from '@commander-js/extra-typings';
import { serverAction } from '../../server/server-action.ts';

export function addDemoCommand(program: Command): void {
  program
    .command('demo')
    .summary('Run a throw-away Holdfast with a sample account')
    .description('Run a throw-away Holdfast with a sample account. PORT sets its port.')
    .action(serverAction(async () => (await import('./demo.ts')).demo));
}
