import type { Command } from '@commander-js/extra-typings';
import { SERVICE_NAMES } from '@holdfast/contracts';
import { serverAction } from '../server-action.ts';
import { oneOf, parseServiceName } from '../../shared/parsers.ts';

const PARTS = ['gateway', ...SERVICE_NAMES, 'dumps'] as const;
const LAN = 'Also serve phones on this network, by HTTPS and with no domain';
const USER = 'Make the unit for "systemctl --user"';

const withPart = (command: Command) =>
  command.argument('<name>', `The part: ${PARTS.join(', ')}`, oneOf('The part to serve', PARTS));

function addMaintenanceCommands(server: Command): void {
  server
    .command('dump')
    .description('Write the whole database to a file')
    .argument('<file>', 'A new file, or - for standard output')
    .action(serverAction(async () => (await import('./dump.ts')).dump));
  server
    .command('restore')
    .description('Load a dump into a database that holds nothing of Holdfast’s')
    .argument('<file>', 'The dump, or - for standard input')
    .action(serverAction(async () => (await import('./restore.ts')).restore));
  server
    .command('secrets')
    .description('Make each part’s secrets. Existing ones are kept')
    .argument('<folder>', 'Where each part gets a folder of its own')
    .action(serverAction(async () => (await import('./secrets.ts')).secrets));
  server
    .command('prepare')
    .description('Migrate Postgres, and make each part’s role and NATS consumers')
    .argument('<folder>', 'The folder that "holdfast server secrets" filled')
    .action(serverAction(async () => (await import('./prepare.ts')).prepare));
  server
    .command('add-schema')
    .description('Give a team’s service a schema and a role in Postgres')
    .argument('<name>', 'The service, such as notes', parseServiceName)
    .action(serverAction(async () => (await import('./add-schema.ts')).addSchema));
  server
    .command('reset-secret')
    .description('Get a server that lost its secret going again')
    .option('--yes', 'Go ahead, though every master password stops working')
    .action(serverAction(async () => (await import('./reset-secret.ts')).resetSecret));
}

export function addServerCommands(program: Command): void {
  program
    .command('start')
    .summary('Run all of Holdfast in one process')
    .description('Run all of Holdfast in one process. Its settings are environment variables.')
    .option('--lan', LAN)
    .action(serverAction(async () => (await import('./start.ts')).start));

  withPart(program.command('serve'))
    .description('Run one part, on Postgres and NATS')
    .action(serverAction(async () => (await import('./start.ts')).serve));

  const service = program.command('service').description('Print a systemd unit with the present settings');
  service
    .command('start', { isDefault: true })
    .description('Print a unit that runs all of Holdfast (the default)')
    .option('--lan', LAN)
    .option('--user', USER)
    .action(serverAction(async () => (await import('./service.ts')).printStartUnit));
  withPart(service.command('serve'))
    .description('Print a unit that runs one part')
    .option('--user', USER)
    .action(serverAction(async () => (await import('./service.ts')).printServeUnit));

  addMaintenanceCommands(program.command('server').description('Dump, restore or prepare the database and secrets'));
}
