import { type Command, Option } from '@commander-js/extra-typings';
import { BUNDLED_RELEASE, MAX_ROLLOUT_PERCENT, remoteNameSchema } from '@holdfast/contracts';
import { lazyAction } from '../../shared/lazy-action.ts';
import { UsageError } from '../../shared/usage-error.ts';
import { matching } from '../../shared/parsers.ts';
import { idArgument, parseId } from './arguments.ts';

export function addJobCommands(program: Command): void {
  const jobs = program.command('jobs').description('List or retry failing jobs');
  const serviceOption = () =>
    new Option('--service <name>', 'Only in this service, as "holdfast services" names it').argParser((name) =>
      name.toLowerCase(),
    );

  jobs
    .command('list', { isDefault: true })
    .description('List the jobs that are failing, and why (the default)')
    .addOption(serviceOption())
    .option('--json', 'Print JSON')
    .action(lazyAction(async () => (await import('./jobs.ts')).list));
  jobs
    .command('retry')
    .description('Run one failing job, or all of them, again now')
    .argument('[id]', 'Its ID, as "holdfast jobs" shows it', parseId('jobs'))
    .option('--all', 'Every failing job, in place of an ID')
    .addOption(serviceOption())
    .action(lazyAction(async () => (await import('./jobs.ts')).retry));
}

export function addStorageCommands(program: Command): void {
  const storage = program.command('storage').description('Maintain the storage of users’ backups');
  storage
    .command('rebuild')
    .description('Rebuild the index of backups from their storage')
    .action(lazyAction(async () => (await import('./storage.ts')).rebuild));
  storage
    .command('upkeep')
    .description('Take due snapshots, prune and check stored packs now')
    .action(lazyAction(async () => (await import('./storage.ts')).upkeep));
}

function parseRelease(text: string): number {
  if (text === 'bundled') return BUNDLED_RELEASE;
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new UsageError('--to must be the number of a release, or "bundled".');
}

function parsePercent(text: string): number {
  const percent = /^\d{1,3}%?$/.test(text) ? parseInt(text, 10) : Infinity;
  if (percent <= MAX_ROLLOUT_PERCENT) return percent;
  throw new UsageError(
    `The share of users must be a whole percentage from 0 to ${MAX_ROLLOUT_PERCENT}. "holdfast remote promote" gives a staged release to everyone.`,
  );
}

function parseStaged(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new UsageError('--release must be the number of the staged release.');
}

export function addRemoteCommands(program: Command): void {
  const remote = program.command('remote').description('Create, release or roll back the web app’s remotes');
  const remoteName = matching(remoteNameSchema, 'That is not the name of a remote, such as mf-notes.');
  const withName = (command: Command) => command.argument('<name>', 'The remote, such as mf-notes', remoteName);

  remote
    .command('list', { isDefault: true })
    .description('List the remotes, or the log of one (the default)')
    .argument('[name]', 'The remote, such as mf-notes', remoteName)
    .action(lazyAction(async () => (await import('./remote.ts')).list));
  remote
    .command('create')
    .description('Write a new remote, with a page, a widget and a test')
    .argument(
      '<name>',
      'The remote, such as mf-notes',
      matching(
        remoteNameSchema,
        'A remote’s name has up to 63 lower-case letters, digits and hyphens, and starts with a letter, as mf-notes does.',
      ),
    )
    .argument('[folder]', 'A new or empty folder (default: one with the remote’s name)')
    .option('--with-service', 'Also write a service, in which the page stores its notes')
    .action(lazyAction(async () => (await import('./remote-project.ts')).create));
  remote
    .command('update')
    .description('Give a remote in its own repository this Holdfast’s packages')
    .argument('[folder]', 'The remote’s folder (default: the current one)')
    .action(lazyAction(async () => (await import('./remote-project.ts')).update));
  remote
    .command('publish')
    .description('Release a build of a remote to a running server')
    .argument('<folder>', 'The remote’s folder, or its build')
    .option('--note <text>', 'What changed, for the log')
    .addOption(new Option('--preview', 'Stage it for previewers only').conflicts('rollout'))
    .option('--rollout <percent>', 'Stage it for previewers and this share of users', parsePercent)
    .action(lazyAction(async () => (await import('./remote.ts')).publish));
  const releaseOption = () => new Option('--release <n>', 'Refuse if another release is staged').argParser(parseStaged);
  withName(remote.command('rollout'))
    .description('Give the staged release to a share of users')
    .argument('<percent>', `From 0 to ${MAX_ROLLOUT_PERCENT}`, parsePercent)
    .addOption(releaseOption())
    .action(lazyAction(async () => (await import('./remote.ts')).rollOut));
  withName(remote.command('promote'))
    .description('Give the staged release to everyone')
    .addOption(releaseOption())
    .action(lazyAction(async () => (await import('./remote.ts')).promote));
  withName(remote.command('withdraw'))
    .description('Take the staged release back')
    .action(lazyAction(async () => (await import('./remote.ts')).withdraw));
  withName(remote.command('rollback'))
    .description('Go back to the release before, or to another')
    .option('--to <n|bundled>', 'The release to serve', parseRelease)
    .action(lazyAction(async () => (await import('./remote.ts')).rollBack));
  withName(remote.command('disable'))
    .description('Take a remote’s pages out of the app')
    .action(lazyAction(async () => (await import('./remote.ts')).disable));
  withName(remote.command('enable'))
    .description('Put its pages back')
    .action(lazyAction(async () => (await import('./remote.ts')).enable));

  const preview = remote.command('preview').description('Manage who previews a remote’s staged releases');
  withName(preview.command('invite'))
    .description('Print a code with which users become previewers')
    .action(lazyAction(async () => (await import('./remote.ts')).invitePreviewers));
  withName(preview.command('reset'))
    .description('Remove every previewer, and void the code')
    .action(lazyAction(async () => (await import('./remote.ts')).resetPreviewers));

  const token = remote.command('token').description('Manage the tokens that can release one remote');
  token
    .command('list', { isDefault: true })
    .description('List the release tokens (the default)')
    .action(lazyAction(async () => (await import('./remote-token.ts')).list));
  withName(token.command('add'))
    .description('Issue a token that can release only that remote')
    .option('--label <text>', 'Who holds it (default: the remote’s name)')
    .action(lazyAction(async () => (await import('./remote-token.ts')).add));
  token
    .command('revoke')
    .description('Revoke a token')
    .addArgument(idArgument('remote token list'))
    .action(lazyAction(async () => (await import('./remote-token.ts')).revoke));
}

export function addNodeCommands(program: Command): void {
  const nodes = program.command('nodes').description('Add, list or revoke VPN nodes');
  nodes
    .command('list', { isDefault: true })
    .description('List the VPN nodes (the default)')
    .action(lazyAction(async () => (await import('./nodes.ts')).list));
  nodes
    .command('add')
    .description('Issue the token of a new VPN node')
    .requiredOption('--location <name>', 'Where it is, such as Frankfurt (required)')
    .requiredOption('--country <xx>', 'Its country’s two-letter code (required)')
    .requiredOption('--address <ip>', 'The IPv4 address at which devices reach it (required)')
    .requiredOption('--dns <ip>', 'The public resolver that devices use (required)')
    .option('--port <n>', 'Its UDP port', Number, 51820)
    .option('--bandwidth <mbps>', 'The speed of its link, to show to users', Number)
    .action(lazyAction(async () => (await import('./nodes.ts')).add));
  nodes
    .command('token')
    .description('Replace a node’s token, and keep its users’ devices')
    .addArgument(idArgument('nodes'))
    .action(lazyAction(async () => (await import('./nodes.ts')).replaceToken));
  nodes
    .command('revoke')
    .description('Revoke a node for good')
    .addArgument(idArgument('nodes'))
    .action(lazyAction(async () => (await import('./nodes.ts')).revoke));
}
