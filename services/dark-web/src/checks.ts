import type { SetUpCheck } from '@holdfast/contracts';
import { checkOf } from '@holdfast/service-kit';
import { countWaiting } from './consent/approvals.ts';
import type { DarkWebContext } from './context.ts';
import type { ListKey } from './lists/list-key.ts';
import { readyLists } from './lists/list-sources.ts';
import type { CurrentSources } from './sources/index.ts';
import type { Db } from './tables.ts';

async function checkSources(db: Db, sources: CurrentSources, { fingerprint }: ListKey): Promise<SetUpCheck> {
  const { ok, off, problem } = checkOf('Breach sources');
  const lost = (await readyLists(db).execute()).find(({ key_fingerprint }) => key_fingerprint !== fingerprint);
  if (lost)
    return problem(
      `The list "${lost.name}" was stored with another key.`,
      'Put dark-web-list-key back, or load the list again.',
    );
  const names = new Set((await sources()).map(({ credit }) => credit.name));
  const waiting = await countWaiting(db);
  const queue = waiting > 0 ? ` Waiting for your approval, in "holdfast look-ups": ${waiting}.` : '';
  if (names.size > 0) return ok(`Look-ups go to ${[...names].join(' and ')}. None was tried just now.${queue}`);
  return off(
    'Addresses show as not checked.',
    'Set HOLDFAST_HIBP_KEY or HOLDFAST_XPOSEDORNOT, or load a list with "holdfast breaches".',
  );
}

export function addChecks({ check, db, sources, listKey }: DarkWebContext): void {
  check(() => checkSources(db, sources, listKey));
}
