/**
 * Taking the server's copy as the new cache. What only this device had goes into the queue in the same transaction,
 * so there is no moment at which it exists nowhere.
 */
import { type Head, sealHead, toBase64 } from '@holdfast/crypto';
import { chunks } from '../chunks.ts';
import { newWriter } from './counters.ts';
import type { Finding } from './findings.ts';
import { type Inspection, needsRepair } from './inspect.ts';
import { planMending } from './mend.ts';
import type { Replica } from './replica.ts';
import type { Change, Save } from './save.ts';

const CHANGES_PER_SAVE = 2000;

/** Older than anything that waits, so these go first. The last one tells other devices that the fork is joined. */
function savesFor(changes: readonly Change[], joins: Head['counters']): Save[] {
  return [...chunks(changes, CHANGES_PER_SAVE).map((some) => ({ changes: some })), { changes: [], joins }];
}

/** A device whose cache was emptied has seen writes that it no longer holds, and must not say that they are back. */
function claimsOf({ isComplete, head, state }: Replica) {
  return isComplete ? { joins: head?.counters ?? {}, writer: state.writer } : { joins: {}, writer: newWriter() };
}

function withNotices(replica: Replica, found: readonly Finding[]): Finding[] {
  return [...replica.state.notices.filter(({ kind }) => !found.some((finding) => finding.kind === kind)), ...found];
}

export async function adoptVerified(replica: Replica, inspection: Inspection, head: Head, notices: Finding[]) {
  const { copy, records, tree, rescue, findings } = inspection;
  const { joins, writer } = claimsOf(replica);
  const hasDifferences = findings.length > 0;
  await replica.commit({
    vault: { ...copy, head, tree, records, whole: true },
    first: hasDifferences ? savesFor(rescue.changes, joins) : [],
    state: {
      notices: withNotices(replica, notices),
      serverInDoubt: needsRepair(records),
      checkedAt: Date.now(),
      ...(hasDifferences && { writer }),
    },
  });
}

/** Accepts records that no head vouches for, which only the user may ask for. */
export async function adoptForRepair(replica: Replica, { copy, records, tree, rescue }: Inspection): Promise<void> {
  const { keys } = replica;
  const base = typeof copy.head === 'string' ? { revision: copy.revision, counters: {} } : copy.head;
  const head = { ...base, keyringVersion: keys.keyringVersion, root: tree.root };
  const { changes, notices } = planMending(records, replica.records);
  const { joins, writer } = claimsOf(replica);
  await replica.commit({
    vault: { ...copy, head, sealedHead: toBase64(await sealHead(keys, head)), tree, records, whole: true },
    first: savesFor([...changes, ...rescue.changes], joins),
    state: { notices: withNotices(replica, notices), serverInDoubt: false, checkedAt: Date.now(), writer },
  });
}
