/** Judges the server's copy against its own head, and against what this device has. Changes nothing. */
import { emptyTree, type HashTree, type Head, withEntries } from '@holdfast/crypto';
import { entriesOf, type OpenRecord, type Records } from '../records/sealing.ts';
import { lacksSeenWrites } from './counters.ts';
import type { ServerCopy } from './fetch-vault.ts';
import { counted, type Finding, type FindingKind } from './findings.ts';
import type { Replica } from './replica.ts';
import { findRescue, hasIn, type Rescue, supersedes } from './rescue.ts';
import { refuseUnvouched } from './retired.ts';

export interface Inspection {
  copy: ServerCopy;
  /** The server's records, with this device's good copy kept beside each damaged one. */
  records: Records;
  tree: HashTree;
  /** The head, if it opens and vouches for exactly these records. Nothing is built on a copy without one. */
  verifiedHead?: Head;
  rescue: Rescue;
  findings: Finding[];
}

/** The tree after these changes, if they bring the cache to exactly the server's head and lose nothing on the way. */
export async function checkChanges(replica: Replica, head: Head, changed: Records): Promise<HashTree | undefined> {
  if (head.keyringVersion > replica.keys.keyringVersion || lacksSeenWrites(head, replica.head)) return undefined;
  const [iHave, theyHave] = [hasIn(replica.records), hasIn(changed, replica.records)];
  for (const [id, { content: theirs }] of changed) {
    const mine = replica.records.get(id)?.content;
    if (!theirs || (mine && !supersedes(theirs, mine, theyHave, iHave))) return undefined;
  }
  const tree = await withEntries(replica.tree, entriesOf(changed));
  return tree.root === head.root ? tree : undefined;
}

function withGoodCopy(theirs: OpenRecord, mine: OpenRecord | undefined, isVouchedFor: boolean): OpenRecord {
  if (!theirs.damage) return theirs;
  // Only a head can tell a later version's record from a forgery with a matching hash.
  const wasVouchedFor = mine?.damage === 'newer' && mine.sealed.hash === theirs.sealed.hash;
  const damage = theirs.damage === 'newer' && !isVouchedFor && !wasVouchedFor ? 'unknown-suite' : theirs.damage;
  if (!mine?.content) return { ...theirs, damage };
  const { revision, envelope } = mine.sealed.lastGood ?? mine.sealed;
  return { ...theirs, sealed: { ...theirs.sealed, lastGood: { revision, envelope } }, content: mine.content, damage };
}

export function findDamage(records: Records): Finding[] {
  const counts = { damaged: 0, 'unknown-suite': 0, newer: 0, refused: 0 };
  for (const { damage } of records.values()) if (damage) counts[damage] += 1;
  return (['damaged', 'unknown-suite', 'newer', 'refused'] as const).flatMap((kind) => counted(kind, counts[kind]));
}

export function needsRepair(records: Records): boolean {
  return findDamage(records).some(({ kind }) => kind !== 'newer');
}

/** Whether the head names keys that this device does not have. A damaged one can look like that too. */
export const namesLaterKeys = ({ head }: ServerCopy, { keys }: Replica): boolean =>
  head === 'unknown-key' || (typeof head !== 'string' && head.keyringVersion > keys.keyringVersion);

function judgeHead(
  replica: Replica,
  copy: ServerCopy,
  tree: HashTree,
  hasLatestKeys: boolean,
): FindingKind | undefined {
  const { head } = copy;
  // A repair with an old keyring would write over everything that the new key sealed.
  if (namesLaterKeys(copy, replica) && !hasLatestKeys) return 'keyring-outdated';
  if (typeof head === 'string') return head === 'unknown-suite' || head === 'retired-key' ? head : 'head-damaged';
  if (namesLaterKeys(copy, replica)) return 'keyring-replayed';
  return head.root === tree.root ? undefined : 'mismatch';
}

export interface Grounds {
  /** The server has just shown that it has no later keyring than this device. */
  hasLatestKeys: boolean;
  /** The user vouches for what only a retired key does. */
  trustsRetiredKeys?: boolean;
}

export async function inspect(replica: Replica, copy: ServerCopy, grounds: Grounds): Promise<Inspection> {
  const found = await withEntries(await emptyTree(), entriesOf(copy.records));
  const fault = judgeHead(replica, copy, found, grounds.hasLatestKeys);
  const head = typeof copy.head === 'string' ? undefined : copy.head;
  const refuses = fault !== undefined && !grounds.trustsRetiredKeys;
  const judged = refuses ? refuseUnvouched(replica.keys, copy.records, replica.records) : copy.records;
  const tree = refuses ? await withEntries(found, entriesOf(judged)) : found;
  const records = new Map(
    [...judged].map(([id, record]) => [id, withGoodCopy(record, replica.records.get(id), !fault)]),
  );
  const rescue = findRescue(replica.records, records);
  const findings: Finding[] = [
    ...(fault ? [{ kind: fault }] : []),
    ...(head && lacksSeenWrites(head, replica.head) ? [{ kind: 'fork' } as const] : []),
    ...counted('missing', rescue.missing),
    ...counted('outdated', rescue.outdated),
  ];
  return { copy, records, tree, verifiedHead: fault ? undefined : head, rescue, findings };
}

/** Everything that opens, from either side, for reading while the server's copy is in doubt. */
export function readableRecords(mine: Records, theirs: Records): Records {
  const [iHave, theyHave] = [hasIn(mine), hasIn(theirs)];
  const readable = new Map(mine);
  for (const [id, record] of theirs) {
    const own = mine.get(id)?.content;
    if (!own || !record.content || record.damage || supersedes(record.content, own, theyHave, iHave))
      readable.set(id, record);
  }
  return readable;
}
