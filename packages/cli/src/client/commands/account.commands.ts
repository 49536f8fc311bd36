import type { Command } from '@commander-js/extra-typings';
import { lazyAction } from '../../shared/lazy-action.ts';

export function addAccountCommands(program: Command): void {
  program
    .command('login')
    .summary('Sign this computer in')
    .description('Sign this computer in. It asks for the master password, and keeps no key or password.')
    .argument('[username]', 'Asked for if it is left out')
    .option('--server <url>', 'The server’s address (default: HOLDFAST_SERVER_URL, or the last one used)')
    .option('--trust <fingerprint>', 'Trust the certificate authority of a server that runs with --lan')
    .action(lazyAction(async () => (await import('./login.ts')).login));

  program
    .command('logout')
    .description('Forget the account here, and revoke its credential')
    .action(lazyAction(async () => (await import('./login.ts')).logout));

  const credential = program.command('credential').description('Manage the credential for scheduled runs');
  credential
    .command('create')
    .description('Let backups and scans run here without a password')
    .option('--name <name>', 'Its name under Devices in Settings')
    .action(lazyAction(async () => (await import('./login.ts')).createCredential));
  credential
    .command('remove')
    .description('Revoke that credential')
    .action(lazyAction(async () => (await import('./login.ts')).removeCredential));
}
