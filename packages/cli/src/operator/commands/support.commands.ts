import type { Command } from '@commander-js/extra-typings';
import { APPROVAL_STATES, breachDateSchema, labelSchema } from '@holdfast/contracts';
import { lazyAction } from '../../shared/lazy-action.ts';
import { matching, notEmpty, oneOf, repeated } from '../../shared/parsers.ts';
import { idArgument, pageOption, parseId } from './arguments.ts';

export function addMessageCommands(program: Command): void {
  const messages = program.command('messages').description('Read or delete contact messages');
  messages
    .command('list', { isDefault: true })
    .description('List contact messages, and count the emails that have not gone out (the default)')
    .addOption(pageOption())
    .action(lazyAction(async () => (await import('./messages.ts')).list));
  messages
    .command('show')
    .description('Print one message')
    .addArgument(idArgument('messages'))
    .action(lazyAction(async () => (await import('./messages.ts')).show));
  messages
    .command('delete')
    .description('Delete one message')
    .addArgument(idArgument('messages'))
    .action(lazyAction(async () => (await import('./messages.ts')).remove));
}

export function addBreachCommands(program: Command): void {
  const breaches = program.command('breaches').description('Load, list or remove breach lists');
  const label = matching(labelSchema, '--name must be one line of 1 to 100 characters.');
  const date = matching(breachDateSchema, '--date must be a day such as 2024-03-31, or a year.');

  breaches
    .command('list', { isDefault: true })
    .description('List the breach lists (the default)')
    .action(lazyAction(async () => (await import('./breaches.ts')).list));
  breaches
    .command('add')
    .description('Load a breach list as keyed hashes')
    .argument('<file>', 'The list, as text or CSV')
    .requiredOption('--name <name>', 'The name that users see (required)', label)
    .option('--date <day-or-year>', 'When the breach happened', date)
    .option('--data-classes <list>', 'What it exposed, such as "Passwords,Names"')
    .option('--usernames', 'The lines start with usernames')
    .option('--encoding <name>', 'The encoding of text that is not UTF-8')
    .action(lazyAction(async () => (await import('./breaches.ts')).add));
  breaches
    .command('remove')
    .description('Remove a breach list')
    .argument('<name>', 'Its name, as "holdfast breaches list" shows it', notEmpty('The name'))
    .action(lazyAction(async () => (await import('./breaches.ts')).remove));
}

export function addLookUpCommands(program: Command): void {
  const lookUps = program.command('look-ups').description('Approve or refuse users’ breach look-ups');
  const onLookUps = (name: string) =>
    lookUps
      .command(name)
      .argument('<id...>', 'Their IDs, as "holdfast look-ups" shows them', repeated(parseId('look-ups')));

  lookUps
    .command('list', { isDefault: true })
    .description('List the look-ups that wait for your approval (the default)')
    .option('--state <state>', `One of ${APPROVAL_STATES.join(', ')}`, oneOf('--state', APPROVAL_STATES), 'waiting')
    .addOption(pageOption())
    .action(lazyAction(async () => (await import('./look-ups.ts')).list));
  onLookUps('approve')
    .description('Let their users see those breaches')
    .action(lazyAction(async () => (await import('./look-ups.ts')).approve));
  onLookUps('refuse')
    .description('Refuse them, or take an approval back')
    .action(lazyAction(async () => (await import('./look-ups.ts')).refuse));
}
