import { idSchema, INVITATION_DAYS, invitationRoutes } from '@holdfast/contracts';
import { type Command, readArguments, UsageError } from '../../shared/command.ts';
import { printLink } from '../../shared/print-link.ts';
import { operatorApi } from '../api.ts';
import { asJson, printTable, utc } from '../../shared/terminal.ts';

const USAGE = 'Use "holdfast invite [--note TEXT] [--days N]", "holdfast invite list" or "holdfast invite revoke ID".';

function readDays(text = String(INVITATION_DAYS.usual)): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= INVITATION_DAYS.most) return Number(text);
  throw new UsageError(`--days must be a whole number from 1 to ${INVITATION_DAYS.most}.`);
}

async function add(args: string[]): Promise<void> {
  const { values, positionals } = readArguments(args, { note: { type: 'string' }, days: { type: 'string' } });
  if (positionals.length > 0) throw new UsageError(USAGE);
  const body = { note: values.note, days: readDays(values.days) };
  const { link, expiresAt } = await operatorApi()(invitationRoutes.addInvitation, { body });
  // The link alone goes to standard output, so that a script can pass it on.
  console.error(`This link makes one account, until ${utc(expiresAt)} UTC. It is shown only this once.`);
  printLink(link);
}

async function list(args: string[]): Promise<void> {
  const { values, positionals } = readArguments(args, { json: { type: 'boolean' } });
  if (positionals.length > 0) throw new UsageError(USAGE);
  const invitations = await operatorApi()(invitationRoutes.listInvitations, {});
  const rows = invitations.map((each) => [each.id, each.state, utc(each.expiresAt), each.usedBy ?? '-', each.note]);
  if (values.json) console.log(asJson(invitations));
  else if (rows.length === 0) console.log('There are no invitations.');
  else printTable(['ID', 'STATE', 'EXPIRES (UTC)', 'USED BY', 'NOTE'], rows);
}

async function revoke(args: string[]): Promise<void> {
  const [id = '', ...more] = readArguments(args, {}).positionals;
  if (!idSchema.safeParse(id).success || more.length > 0)
    throw new UsageError('Give one invitation’s id, as "holdfast invite list" shows it.');
  await operatorApi()(invitationRoutes.revokeInvitation, { params: { id } });
  console.log(`Revoked invitation ${id}.`);
}

export const invite: Command = {
  help: [
    ['invite [--note TEXT] [--days N]', `Print a link that makes one account, within ${INVITATION_DAYS.usual} days`],
    ['invite list [--json]', 'List invitations, and who used them'],
    ['invite revoke ID', 'Withdraw an invitation'],
  ],
  run(args) {
    const [action, ...rest] = args;
    if (action === 'list') return list(rest);
    return action === 'revoke' ? revoke(rest) : add(args);
  },
};
