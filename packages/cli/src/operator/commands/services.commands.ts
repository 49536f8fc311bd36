import type { Command } from '@commander-js/extra-typings';
import { lazyAction } from '../../shared/lazy-action.ts';
import { parseServiceName, repeated } from '../../shared/parsers.ts';

const withName = (command: Command) => command.argument('<name>', 'The service, such as notes', parseServiceName);

export function addServiceCommands(program: Command): void {
  const services = program.command('services').description('List the services, or admit a team’s');
  services
    .command('list', { isDefault: true })
    .description('List every service and its replicas (the default)')
    .action(lazyAction(async () => (await import('./services.ts')).list));
  withName(services.command('admit'))
    .description('Admit a team’s service, or change its addresses')
    .requiredOption(
      '--address <url>',
      'Where the gateway reaches it. Repeat it for more replicas (required)',
      repeated(),
    )
    .option('--prefix <path>', 'Its part of the API (default: /api and its name)')
    .action(lazyAction(async () => (await import('./services.ts')).admit));
  withName(services.command('token'))
    .description('Replace its token')
    .action(lazyAction(async () => (await import('./services.ts')).replaceToken));
  withName(services.command('remove'))
    .description('Stop routing to it, and revoke its token')
    .action(lazyAction(async () => (await import('./services.ts')).remove));
}
