/** Puts the remotes' entries for a slot among the shell's own. */
import type { Remote } from '@holdfast/contracts';

type Slot = 'widgets' | 'settings' | 'help' | 'faq' | 'notices' | 'dashboardActions' | 'searchPages' | 'scanData';
export type SlotEntry<Name extends Slot> = NonNullable<Remote[Name]>[number] & { remote: Remote };

export function entriesOf<Name extends Slot>(remotes: readonly Remote[], slot: Name): SlotEntry<Name>[] {
  return remotes.flatMap((remote) => (remote[slot] ?? []).map((entry) => ({ ...entry, remote })));
}

/** Lowest first. Entries of one order stay as they were given. */
export const inOrder = <Entry extends { order: number }>(entries: readonly Entry[]): Entry[] =>
  [...entries].sort((a, b) => a.order - b.order);

export interface Tab<Part> {
  key: string;
  label: string;
  parts: readonly Part[];
}

/** The shell's tabs with the entries' parts in them, and then the tabs that only entries name. */
export function withEntries<
  Part extends { order: number },
  Entry extends { tab: string; tabLabel?: string; title: string; order: number },
>(ownTabs: readonly Tab<Part>[], entries: readonly Entry[], toPart: (entry: Entry) => Part): Tab<Part>[] {
  const sorted = inOrder(entries);
  return [...new Set([...ownTabs.map(({ key }) => key), ...sorted.map(({ tab }) => tab)])].map((key) => {
    const [own, added] = [ownTabs.find((tab) => tab.key === key), sorted.filter(({ tab }) => tab === key)];
    const label = own?.label ?? added.find(({ tabLabel }) => tabLabel)?.tabLabel ?? added[0]?.title ?? key;
    return { key, label, parts: inOrder([...(own?.parts ?? []), ...added.map(toPart)]) };
  });
}
