import type { Command } from '@commander-js/extra-typings';
import { INVITATION_DAYS, LIMITS, ORDER_STATUSES, PLAN_IDS } from '@holdfast/contracts';
import { lazyAction } from '../../shared/lazy-action.ts';
import { matching, notEmpty, oneOf, wholeNumber } from '../../shared/parsers.ts';
import { idArgument, pageOption } from './arguments.ts';

export function addInviteCommands(program: Command): void {
  const invite = program.command('invite').description('Make, list or revoke invitations');
  invite
    .command('add', { isDefault: true })
    .description('Print a link that makes one account (the default)')
    .option('--note <text>', 'Whom it is for, to show in the list')
    .option(
      '--days <n>',
      'How long the link works',
      wholeNumber('--days', 1, INVITATION_DAYS.most),
      INVITATION_DAYS.usual,
    )
    .action(lazyAction(async () => (await import('./invite.ts')).add));
  invite
    .command('list')
    .description('List invitations, and who used them')
    .option('--json', 'Print JSON')
    .action(lazyAction(async () => (await import('./invite.ts')).list));
  invite
    .command('revoke')
    .description('Withdraw an invitation')
    .addArgument(idArgument('invite list'))
    .action(lazyAction(async () => (await import('./invite.ts')).revoke));
}

export function addUserCommands(program: Command): void {
  const users = program.command('users').description('List users, or act on one');
  const onUser = (name: string, description: string) =>
    users.command(name).description(description).argument('<name>', 'The username', notEmpty('The username'));
  const withYes = (name: string, description: string) =>
    onUser(name, description).option('--yes', 'Go ahead without asking');

  users
    .command('list', { isDefault: true })
    .description('List users, with plan, storage and last sign-in (the default)')
    .addOption(pageOption())
    .option('--json', 'Print JSON')
    .action(lazyAction(async () => (await import('./users.ts')).list));
  withYes('sign-out', 'Sign a user out on every device').action(
    lazyAction(async () => (await import('./users.ts')).signOut),
  );
  withYes('suspend', 'Shut a user out, and keep all their data').action(
    lazyAction(async () => (await import('./users.ts')).suspend),
  );
  withYes('unsuspend', 'Let a suspended user back in').action(
    lazyAction(async () => (await import('./users.ts')).unsuspend),
  );
  withYes('delete', `Close an account, and erase it in ${LIMITS.erasureDays} days`)
    .option('--now', 'Erase it at once')
    .action(lazyAction(async () => (await import('./users.ts')).remove));
  withYes('undelete', 'Undo a deletion before the account is erased').action(
    lazyAction(async () => (await import('./users.ts')).undelete),
  );
  onUser('plan', 'Set a user’s plan, with no order')
    .argument('<plan>', `One of ${PLAN_IDS.join(', ')}`, oneOf('The plan', PLAN_IDS))
    .action(lazyAction(async () => (await import('./users.ts')).setPlan));
  withYes('remove-second-factor', 'Let a user who lost it sign in with the master password alone').action(
    lazyAction(async () => (await import('./users.ts')).removeSecondFactor),
  );
}

export function addOrderCommands(program: Command): void {
  const orders = program.command('orders').description('List, confirm or revoke orders');
  const reference = matching(/^[\w -]{1,20}$/, 'That is not an order’s reference, such as HF-7K3M-9QXT.');
  const onOrder = (name: string) =>
    orders.command(name).argument('<ref>', 'The order’s reference, such as HF-7K3M-9QXT', reference);

  orders
    .command('list', { isDefault: true })
    .description('List orders (the default)')
    .option('--status <status>', `Only those that are ${ORDER_STATUSES.join(', ')}`, oneOf('--status', ORDER_STATUSES))
    .action(lazyAction(async () => (await import('./orders.ts')).list));
  onOrder('confirm')
    .description('Record that an order was paid')
    .action(lazyAction(async () => (await import('./orders.ts')).confirm));
  onOrder('revoke')
    .description('Take back an order’s credit, and hold that user’s later orders')
    .action(lazyAction(async () => (await import('./orders.ts')).revoke));
  orders
    .command('reconcile')
    .description('Confirm the orders that Cash App’s activity CSV pays for')
    .argument('<file>', 'The activity CSV')
    .option('--dry-run', 'Say what would be confirmed, and change nothing')
    .option('--encoding <name>', 'The encoding of text that is not UTF-8')
    .action(lazyAction(async () => (await import('./orders.ts')).reconcileFile));
}
