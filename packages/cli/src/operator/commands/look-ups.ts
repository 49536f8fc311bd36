import { APPROVAL_STATES, darkWebRoutes, idSchema } from '@holdfast/contracts';
import { type Command, readArguments, UsageError } from '../../shared/command.ts';
import { operatorApi } from '../api.ts';
import { readPage } from '../read-page.ts';
import { printable, printTable, utc } from '../../shared/terminal.ts';

const DECISIONS = new Map(Object.entries({ approve: 'approved', refuse: 'refused' } as const));

async function list(stateText = 'waiting', pageText?: string): Promise<void> {
  const state = APPROVAL_STATES.find((each) => each === stateText);
  if (!state) throw new UsageError(`--state must be one of ${APPROVAL_STATES.join(', ')}.`);
  const page = readPage(pageText);
  const api = operatorApi();
  const { approvals, more } = await api(darkWebRoutes.listApprovals, { query: { state, page } });
  if (approvals.length === 0) {
    console.log(page === 1 ? `No look-up is ${state}.` : `There is no page ${page}.`);
    return;
  }
  const users = await api(darkWebRoutes.nameUsers, { body: { ids: approvals.map(({ userId }) => userId) } });
  printTable(
    ['ID', 'ASKED (UTC)', 'TYPE', 'VALUE', 'ACCOUNT'],
    approvals.map(({ id, askedAt, type, value, userId }) => [
      id,
      utc(askedAt),
      type,
      value,
      users.find((user) => user.id === userId)?.username ?? userId,
    ]),
  );
  if (more) console.log(`For newer ones, add --page ${page + 1}.`);
  if (state === 'waiting') console.log('\nApprove one only if it is that user’s own: holdfast look-ups approve ID');
}

export const lookUps: Command = {
  help: [
    ['look-ups [--state STATE] [--page N]', 'List the breach look-ups that wait for your approval'],
    ['look-ups approve ID…', 'Let their users see those breaches'],
    ['look-ups refuse ID…', 'Refuse them, or take an approval back'],
  ],
  async run(args) {
    const { values, positionals } = readArguments(args, { state: { type: 'string' }, page: { type: 'string' } });
    const [name, ...ids] = positionals;
    if (name === undefined) return list(values.state, values.page);
    const state = DECISIONS.get(name);
    if (!state)
      throw new UsageError(`"look-ups ${name}" is not a command. Use "approve" or "refuse", or neither to list.`);
    if (ids.length === 0 || !ids.every((id) => idSchema.safeParse(id).success) || Object.keys(values).length > 0)
      throw new UsageError(`"look-ups ${name}" takes one or more IDs, as "holdfast look-ups" lists them.`);
    const api = operatorApi();
    for (const id of ids) {
      const { value } = await api(darkWebRoutes.decideApproval, { params: { id }, body: { state } });
      console.log(`The look-up of ${printable(value)} is ${state}.`);
    }
  },
};
