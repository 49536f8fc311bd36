/**
 * Finds what a device holds and the server's copy lacks. A replaced version always leaves a record under its own id,
 * so "does that side have a record with this id?" answers "has that side seen this version?".
 */
import {
  type Content,
  isHistory,
  isLost,
  isTombstone,
  isVersioned,
  latestFirst,
  newVersion,
  type Versioned,
} from '../records/content.ts';
import type { Records } from '../records/sealing.ts';
import type { Change } from './save.ts';

type Has = (id: string) => boolean;

export function hasIn(...sides: Records[]): Has {
  return (id) => sides.some((records) => records.has(id) && !isLost(records.get(id)?.content));
}

/** Whether taking `theirs` in place of `mine` loses nothing. */
export function supersedes(theirs: Content, mine: Content, theyHave: Has, iHave: Has): boolean {
  if (isLost(mine)) return true;
  if (isLost(theirs)) return false;
  if (isVersioned(theirs)) {
    if (isVersioned(mine) && mine.version === theirs.version) return true;
    if (iHave(theirs.version)) return false;
  }
  if (isVersioned(mine)) return theyHave(mine.version);
  return !(isTombstone(mine) && isHistory(theirs));
}

/** Each record's earlier versions, the latest first. */
export function historiesIn(records: Records): Map<string, Versioned[]> {
  const histories = new Map<string, Versioned[]>();
  for (const { content } of records.values()) {
    if (!isHistory(content)) continue;
    const history = histories.get(content.of) ?? [];
    histories.set(content.of, history);
    history.push(content.was);
  }
  for (const history of histories.values()) history.sort(latestFirst);
  return histories;
}

export interface MissingOnServer {
  changes: Change[];
  /** How many records the server does not have at all, and how many it has in a state that lacks this device's. */
  missing: number;
  outdated: number;
}

const ORDER: Record<Change['op'], number> = { mend: 0, keep: 1, edit: 2, annotate: 3, purge: 4 };

/** Records that are damaged on the server are left out here: nothing goes over them without a repair. */
export function findMissingOnServer(mine: Records, theirs: Records): MissingOnServer {
  const [iHave, theyHave] = [hasIn(mine), hasIn(theirs)];
  const histories = historiesIn(mine);
  const found: MissingOnServer = { changes: [], missing: 0, outdated: 0 };

  /** An edit, even of a missing record: another device may put back its own version first. */
  function putBack(id: string, own: Content, other?: Content): Change {
    if (isVersioned(own)) {
      const history = histories.get(id) ?? [];
      const base = history.find(
        ({ version }) => theyHave(version) || (isVersioned(other) && other.version === version),
      );
      // A version that is in history would look as if it had been put back already.
      const next = theyHave(own.version) || iHave(own.version) ? newVersion(own, own.data, own.savedAt) : own;
      return { op: 'edit', id, base: base ?? null, next, replaces: history.map(({ version }) => version) };
    }
    if (isVersioned(other)) return { op: 'purge', id, version: other.version };
    return isHistory(other) ? { op: 'purge', id: other.of, version: null } : { op: 'keep', id, content: own };
  }

  for (const [id, { content: own }] of mine) {
    const { content: other, damage } = theirs.get(id) ?? {};
    if (!own || isLost(own) || damage) continue;
    if (!other || isLost(other)) {
      found.missing += 1;
      found.changes.push(putBack(id, own));
    } else if (!supersedes(other, own, theyHave, iHave)) {
      found.outdated += 1;
      found.changes.push(putBack(id, own, other));
    }
  }
  found.changes.sort((a, b) => ORDER[a.op] - ORDER[b.op]);
  return found;
}
