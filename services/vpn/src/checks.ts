import type { SetUpCheck } from '@holdfast/contracts';
import { checkOf } from '@holdfast/service-kit';
import type { VpnContext } from './context.ts';
import { NODE_STATE } from './nodes/nodes.ts';
import type { Db } from './tables.ts';

async function checkNodes(db: Db): Promise<SetUpCheck> {
  const { ok, off, problem } = checkOf('VPN');
  const nodes = await db
    .selectFrom('nodes')
    .select(['id', 'location', NODE_STATE.as('state')])
    .where(NODE_STATE, '<>', 'revoked')
    .execute();
  if (nodes.length === 0) return off('There is no node to connect to.', 'Run "holdfast nodes add".');
  const waiting = nodes.find(({ state }) => state === 'needs-token');
  if (waiting) {
    return problem(
      `A restore revoked the token of ${waiting.location}.`,
      `Run "holdfast nodes token ${waiting.id}" and start the node with the new one, or revoke the node.`,
    );
  }
  const silent = nodes.filter(({ state }) => state !== 'live').map(({ location }) => location);
  if (silent.length === 0) return ok(`Live in ${nodes.map(({ location }) => location).join(', ')}.`);
  return problem(`Not reporting: ${silent.join(', ')}.`, 'Run "holdfast vpn-node" there, or revoke the node.');
}

export function addChecks({ check, db }: VpnContext): void {
  check(() => checkNodes(db));
}
