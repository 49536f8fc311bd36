import { type APPROVAL_STATES, darkWebRoutes } from '@holdfast/contracts';
import { operatorApi } from '../api.ts';
import { printable, printTable, utc } from '../../shared/terminal.ts';

type ApprovalState = (typeof APPROVAL_STATES)[number];

export async function list({ state, page }: { state: ApprovalState; page: number }): Promise<void> {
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

async function decide(ids: string[], state: 'approved' | 'refused'): Promise<void> {
  const api = operatorApi();
  for (const id of ids) {
    const { value } = await api(darkWebRoutes.decideApproval, { params: { id }, body: { state } });
    console.log(`The look-up of ${printable(value)} is ${state}.`);
  }
}

export const approve = (ids: string[]) => decide(ids, 'approved');
export const refuse = (ids: string[]) => decide(ids, 'refused');
