import { invitationRoutes } from '@holdfast/contracts';
import { printLink } from '../../shared/print-link.ts';
import { operatorApi } from '../api.ts';
import { asJson, printTable, utc } from '../../shared/terminal.ts';

export async function add(body: { note?: string; days: number }): Promise<void> {
  const { link, expiresAt } = await operatorApi()(invitationRoutes.addInvitation, { body });
  // The link alone goes to standard output, so that a script can pass it on.
  console.error(`This link makes one account, until ${utc(expiresAt)} UTC. It is shown only this once.`);
  printLink(link);
}

export async function list({ json }: { json?: boolean }): Promise<void> {
  const invitations = await operatorApi()(invitationRoutes.listInvitations, {});
  const rows = invitations.map((each) => [each.id, each.state, utc(each.expiresAt), each.usedBy ?? '-', each.note]);
  if (json) console.log(asJson(invitations));
  else if (rows.length === 0) console.log('There are no invitations.');
  else printTable(['ID', 'STATE', 'EXPIRES (UTC)', 'USED BY', 'NOTE'], rows);
}

export async function revoke(id: string): Promise<void> {
  await operatorApi()(invitationRoutes.revokeInvitation, { params: { id } });
  console.log(`Revoked invitation ${id}.`);
}
