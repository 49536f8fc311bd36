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

/** For each record, the latest version that both sides have in history. */
function commonAncestors(mine: Records, theirs: Records): Map<string, Versioned> {
  const latest = new Map<string, Versioned>();
  for (const [id, { content }] of mine) {
    if (!isHistory(content) || !theirs.has(id)) continue;
    if (content.was.savedAt >= (latest.get(content.of)?.savedAt ?? '')) latest.set(content.of, content.was);
  }
  return latest;
}

export interface Rescue {
  changes: Change[];
  /** How many records the server does not have at all, and how many it has in a state that lacks this device's. */
  missing: number;
  outdated: number;
}

const ORDER: Record<Change['op'], number> = { mend: 0, keep: 1, edit: 2, purge: 3, erase: 4 };

/** Records that are damaged on the server are not rescued here: nothing goes over them without a repair. */
export function findRescue(mine: Records, theirs: Records): Rescue {
  const [iHave, theyHave] = [hasIn(mine), hasIn(theirs)];
  const ancestors = commonAncestors(mine, theirs);
  const rescue: Rescue = { changes: [], missing: 0, outdated: 0 };

  function restoreOver(id: string, own: Content, other: Content): Change {
    if (!isVersioned(own))
      return isVersioned(other) ? { op: 'purge', id, version: other.version } : { op: 'erase', id };
    const base = isVersioned(other) && iHave(other.version) ? other : (ancestors.get(id) ?? null);
    // Where the server has this version in history, the edit would look as if it had been made already.
    return { op: 'edit', id, base, next: theyHave(own.version) ? newVersion(own, own.data, own.savedAt) : own };
  }

  for (const [id, { content: own }] of mine) {
    const { content: other, damage } = theirs.get(id) ?? {};
    if (!own || isLost(own) || damage) continue;
    if (!other || isLost(other)) {
      rescue.missing += 1;
      rescue.changes.push({ op: 'keep', id, content: own });
    } else if (!supersedes(other, own, theyHave, iHave)) {
      rescue.outdated += 1;
      rescue.changes.push(restoreOver(id, own, other));
    }
  }
  rescue.changes.sort((a, b) => ORDER[a.op] - ORDER[b.op]);
  return rescue;
}
