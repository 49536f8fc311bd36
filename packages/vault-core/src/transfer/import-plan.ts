import { HoldfastError, LIMITS } from '@holdfast/contracts';
import { tidyTags } from '../items/form.ts';
import type { Item, PortableItem } from '../items/item.ts';
import { itemIn } from '../items/describe.ts';
import { listedItems } from '../items/listing.ts';
import { withoutEmptyValues } from '../items/revise.ts';
import { editOf } from '../items/write-items.ts';
import { historyOf } from '../records/content.ts';
import type { Draft } from '../sync/draft.ts';
import type { Change } from '../sync/save.ts';
import { Duplicates } from './duplicates.ts';

const KIND = { kind: 'item' };

/** What will become of one row of a file. It holds no secret. */
export interface ImportRow {
  where: string;
  name: string;
  username: string;
  type: string | null;
  status: 'new' | 'duplicate' | 'skipped';
  /** Why it is a duplicate or skipped, or what of a new one does not come as it is. */
  note: string | null;
  /** The note tells of something that the user might miss. */
  needsAttention: boolean;
}

export type Incoming = PortableItem & { where: string };

export interface ImportPlan {
  importedAt: string;
  rows: ImportRow[];
  /** For each new item, the changes that store it with its history. */
  additions: Change[][];
}

interface InVault {
  item: Item;
  note: string;
  isCurrent: boolean;
}

/** Earlier versions count, so that an item which was edited after one import does not come back with the next. */
function indexVault(view: Draft): Duplicates<InVault> {
  const index = new Duplicates<InVault>(false);
  const add = (item: Item | undefined, note: string, isCurrent = false) => {
    if (item) index.add(item, { item, note, isCurrent });
  };
  const [live = [], trashed = []] = [false, true].map((isTrashed) => listedItems(view, { trashed: isTrashed }));
  for (const { item } of live) add(item, 'It is already in your vault.', true);
  for (const { item } of trashed) add(item, 'It is in your trash, where you can restore it.');
  for (const { summary } of [...live, ...trashed]) {
    for (const was of view.historyOf(summary.id))
      add(itemIn(was), 'Your vault has it as an earlier version of an item, in that item’s history.');
  }
  return index;
}

/** An import never changes an item that is there, so what a duplicate has beyond it must be said. */
function judgeAgainst(
  index: Duplicates<InVault>,
  { item, history = [] }: PortableItem,
): Pick<ImportRow, 'note' | 'needsAttention'> | undefined {
  const found = index.find(item);
  if (!found) return undefined;
  const tags = item.tags?.filter((tag) => !found.item.tags?.includes(tag)) ?? [];
  const versions = history.filter((earlier) => !index.find(earlier.item)).length;
  const lost = [
    tags.length > 0 && `its tags (${tags.join(', ')})`,
    item.favorite && !found.item.favorite && 'its star',
    versions > 0 && `${versions} of its earlier versions`,
  ].filter(Boolean);
  return {
    note: lost.length > 0 ? `${found.note} Not added: ${lost.join(', ')}.` : found.note,
    needsAttention: lost.length > 0 || (!found.isCurrent && !item.deletedAt),
  };
}

function changesFor(
  { item, savedAt, history = [] }: PortableItem,
  importedAt: string,
): { changes: Change[]; lostVersions: number } {
  const id = crypto.randomUUID();
  // A time in the future would win every later merge.
  const upTo = (time: string | undefined, limit: string) =>
    time && Date.parse(time) < Date.parse(limit) ? new Date(time).toISOString() : limit;
  const own = (data: Item) => withoutEmptyValues({ ...data, conflicts: undefined, importedAt: undefined });
  // Its time in the trash starts again, or it could be purged at once.
  const current = withoutEmptyValues({ ...own(item), importedAt, deletedAt: item.deletedAt && importedAt });
  let latest = upTo(savedAt, importedAt);
  const changes: Change[] = [editOf(id, null, current, KIND, latest)];
  for (const earlier of history) {
    latest = upTo(earlier.savedAt, new Date(Date.parse(latest) - 1).toISOString());
    try {
      const { next: was } = editOf(id, null, own(earlier.item), KIND, latest);
      changes.push({ op: 'keep', id: was.version, content: historyOf(id, was) });
    } catch (error) {
      if (!(error instanceof HoldfastError)) throw error;
    }
  }
  return { changes, lostVersions: history.length + 1 - changes.length };
}

export function planImport(view: Draft, incoming: readonly Incoming[]): ImportPlan {
  const importedAt = new Date().toISOString();
  const inVault = indexVault(view);
  // What is in the file's trash is never the reason to leave out a live item.
  const inFile = {
    live: new Duplicates<{ entry: Incoming }>(true),
    trashed: new Duplicates<{ entry: Incoming }>(true),
  };

  const judged = incoming.map((entry) => {
    const { item } = entry;
    const earlier = inFile[item.deletedAt ? 'trashed' : 'live'];
    const twin = earlier.find(item);
    const isRepeat = twin && !entry.history?.length;
    const known =
      judgeAgainst(inVault, entry) ??
      (isRepeat ? { note: `It repeats ${twin.entry.where.toLowerCase()}.`, needsAttention: false } : undefined);
    const judgement = { entry, known };
    // Even if the vault has it, so that what repeats it is judged as it was the first time.
    if (!isRepeat) earlier.add(item, judgement);
    // One item can be in two folders.
    else
      twin.entry = {
        ...twin.entry,
        item: { ...twin.entry.item, tags: tidyTags([...(twin.entry.item.tags ?? []), ...(item.tags ?? [])]) },
      };
    return judgement;
  });

  const additions: Change[][] = [];
  let room = LIMITS.vaultItems - listedItems(view, {}).length;
  const rows = judged.map(({ entry, known }): ImportRow => {
    const { siteName: name, username = '', type, deletedAt } = entry.item;
    const row = { where: entry.where, name, username, type, needsAttention: true };
    if (known) return { ...row, status: 'duplicate', ...known };
    if (room <= 0 && !deletedAt)
      return {
        ...row,
        status: 'skipped',
        note: `A vault holds at most ${LIMITS.vaultItems.toLocaleString('en-US')} items.`,
      };
    try {
      const { changes, lostVersions } = changesFor(entry, importedAt);
      additions.push(changes);
      if (!deletedAt) room -= 1;
      const notes = [
        deletedAt && `It goes to the trash, for ${LIMITS.trashDays} days.`,
        lostVersions > 0 && `${lostVersions} of its earlier versions are too large to keep.`,
      ];
      const note = notes.filter(Boolean).join(' ') || null;
      return { ...row, status: 'new', note, needsAttention: note !== null };
    } catch (error) {
      if (!(error instanceof HoldfastError)) throw error;
      return { ...row, status: 'skipped', note: error.message };
    }
  });
  return { importedAt, rows, additions };
}
