/**
 * Taking the server's copy as the new cache. What only this device had goes into the queue in the same transaction,
 * so there is no moment at which it exists nowhere.
 */
import { type Head, sealHead, toBase64 } from '@holdfast/crypto';
import { LOST } from '../records/content.ts';
import type { OpenRecord } from '../records/sealing.ts';
import type { Finding } from './findings.ts';
import { type Inspection, needsRepair } from './inspect.ts';
import { chunks, type Replica } from './replica.ts';
import type { Change, Save } from './save.ts';

const CHANGES_PER_SAVE = 2000;
// Even as six-byte JSON escapes, this many characters fit in one record.
const SALVAGE_CHARACTERS = 40_000;

/** Older than anything that waits, so these go first. The last one tells other devices that the fork is joined. */
function savesFor(changes: readonly Change[], joins: Head['counters']): Save[] {
  return [...chunks(changes, CHANGES_PER_SAVE).map((some) => ({ changes: some })), { changes: [], joins }];
}

function withNotices(replica: Replica, found: readonly Finding[]): Finding[] {
  return [...replica.state.notices.filter(({ kind }) => !found.some((finding) => finding.kind === kind)), ...found];
}

export async function adoptVerified(replica: Replica, inspection: Inspection, head: Head, notices: Finding[]) {
  const { copy, records, tree, rescue, findings } = inspection;
  await replica.commit({
    vault: { head, sealedHead: copy.sealedHead, tree, records, whole: true },
    first: findings.length > 0 ? savesFor(rescue.changes, replica.head?.counters ?? {}) : [],
    state: { notices: withNotices(replica, notices), serverInDoubt: needsRepair(records) },
  });
}

/** The bytes as they were found, in as many records as they need, then the best copy that this device has. */
function mend({ sealed: { id, revision, envelope }, content = LOST }: OpenRecord): Change[] {
  const parts = Math.max(1, Math.ceil(envelope.length / SALVAGE_CHARACTERS));
  const salvage = Array.from({ length: parts }, (_, part): Change => {
    const text = envelope.slice(part * SALVAGE_CHARACTERS, (part + 1) * SALVAGE_CHARACTERS);
    return { op: 'keep', id: crypto.randomUUID(), content: { kind: 'salvage', of: id, revision, part, parts, text } };
  });
  return [...salvage, { op: 'mend', id, content }];
}

/** Accepts records that no head vouches for, which only the user may ask for. */
export async function adoptForRepair(replica: Replica, { copy, records, tree, rescue }: Inspection): Promise<void> {
  const { keys } = replica;
  const counters = typeof copy.head === 'string' ? {} : copy.head.counters;
  const head = { revision: copy.revision, keyringVersion: keys.keyringVersion, counters, root: tree.root };
  const mends = [...records.values()].filter(({ damage }) => damage && damage !== 'newer').flatMap(mend);
  await replica.commit({
    vault: { head, sealedHead: toBase64(await sealHead(keys, head)), tree, records, whole: true },
    first: savesFor([...mends, ...rescue.changes], replica.head?.counters ?? {}),
    state: { serverInDoubt: false },
  });
}
