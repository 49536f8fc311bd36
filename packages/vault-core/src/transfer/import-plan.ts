import { HoldfastError, LIMITS } from '@holdfast/contracts';
import { append } from '../append.ts';
import { listedItems } from '../items/listing.ts';
import type { Draft } from '../sync/draft.ts';
import type { Change } from '../sync/save.ts';
import { changesToAdd, changesToMerge } from './import-changes.ts';
import { judgeRows } from './judge-rows.ts';
import { findOffers, type Incoming, type MergeKind, type MergeTarget, type Offer } from './merge-offers.ts';

export { type Incoming, MERGE_KINDS, type MergeKind } from './merge-offers.ts';

const TOO_LARGE = 'It is too large to merge with the other entry for its account, so it stays a separate item.';
const NO_ROOM = `A vault holds at most ${LIMITS.vaultItems.toLocaleString('en-US')} items.`;

/** What will become of one row of a file. It holds no secret. */
export interface ImportRow {
  where: string;
  name: string;
  username: string;
  type: string | null;
  status: 'new' | 'merged' | 'duplicate' | 'skipped';
  /** Why it is a duplicate or skipped, or what of a new one does not come as it is. */
  note: string | null;
  /** The note tells of something that the user might miss. */
  needsAttention: boolean;
  /** It can be merged into another login, and is if the user has agreed to this kind. */
  offer?: { kind: MergeKind; note: string };
}

export interface ImportPlan {
  importedAt: string;
  rows: ImportRow[];
  /** For each new item, the changes that store it with its history. */
  additions: Change[][];
  /** For each login of the vault that takes in rows, the changes that merge them. */
  merges: Change[][];
}

function orRefusal<Result>(work: () => Result): Result | HoldfastError {
  try {
    return work();
  } catch (error) {
    if (error instanceof HoldfastError) return error;
    throw error;
  }
}

function rowsByTarget(offers: Map<Incoming, Offer>, agreed: readonly MergeKind[]): Map<MergeTarget, Incoming[]> {
  const groups = new Map<MergeTarget, Incoming[]>();
  for (const [row, offer] of offers) if (offer.target && agreed.includes(offer.kind)) append(groups, offer.target, row);
  return groups;
}

/** No item of the vault changes, and no row joins another, except by the kinds of merge that are `agreed`. */
export function planImport(view: Draft, incoming: readonly Incoming[], agreed: readonly MergeKind[] = []): ImportPlan {
  const importedAt = new Date().toISOString();
  const judged = judgeRows(view, incoming);
  const offers = findOffers(
    view,
    judged.flatMap(({ entry, known }) => (known ? [] : entry)),
  );
  const [additions, merges]: [Change[][], Change[][]] = [[], []];
  let room = LIMITS.vaultItems - listedItems(view, {}).length;

  /** Says what the user should know of the new item. */
  function add(entry: Incoming, merged: Incoming[] = []): string[] {
    const { deletedAt } = entry.item;
    if (room <= 0 && !deletedAt) throw new HoldfastError('vault-full', NO_ROOM);
    const { changes, lostVersions } = changesToAdd(entry, merged, importedAt);
    additions.push(changes);
    if (!deletedAt) room -= 1;
    return [
      ...(deletedAt ? [`It goes to the trash, for ${LIMITS.trashDays} days.`] : []),
      ...(lostVersions > 0 ? [`${lostVersions} of its earlier versions are too large to keep.`] : []),
    ];
  }

  const [added, merged] = [new Map<Incoming, string[]>(), new Set<Incoming>()];
  for (const [target, rows] of rowsByTarget(offers, agreed)) {
    const result = orRefusal(() =>
      'id' in target
        ? merges.push(changesToMerge(view, target.id, rows, importedAt))
        : added.set(target, add(target, rows)),
    );
    for (const row of rows) {
      if (result instanceof HoldfastError) offers.set(row, { note: TOO_LARGE });
      else merged.add(row);
    }
  }

  const rows = judged.map(({ entry, known }): ImportRow => {
    const { siteName: name, username = '', type } = entry.item;
    const match = offers.get(entry);
    const offer = match?.target && { kind: match.kind, note: match.note };
    const row = { where: entry.where, name, username, type, offer };
    if (known) return { ...row, status: 'duplicate', ...known };
    if (match && merged.has(entry))
      return { ...row, status: 'merged', note: match.note, needsAttention: offer?.kind === 'otherPassword' };
    const notes = added.get(entry) ?? orRefusal(() => add(entry));
    if (notes instanceof HoldfastError) return { ...row, status: 'skipped', note: notes.message, needsAttention: true };
    const note = [...notes, ...(match && !offer ? [match.note] : [])].join(' ') || null;
    return { ...row, status: 'new', note, needsAttention: note !== null };
  });
  return { importedAt, rows, additions, merges };
}
