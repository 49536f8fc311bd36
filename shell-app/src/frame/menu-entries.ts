import type { Remote } from '@holdfast/contracts';
import type { Platform } from '@holdfast/platform';
import { isInPlan } from '../remotes/plan-gate.tsx';
import { inGroups, type MenuGroup } from './menu-layout.ts';

type Listed = Remote['menu'][number] & { remote?: Remote };
export type MenuEntry = Listed & { group: MenuGroup };

const OWN_ENTRIES: Listed[] = [
  { path: '/', label: 'Dashboard', icon: 'grid', order: 0, group: 'vault', shortLabel: 'Dashboard' },
  { path: '/extension', label: 'Browser Extension', icon: 'puzzle', order: 105, group: 'more' },
  { path: '/settings', label: 'Settings', icon: 'gear', order: 100, group: 'account' },
  { path: '/payment', label: 'Subscribe', icon: 'card', order: 110, group: 'more' },
  { path: '/contact', label: 'Contact Support', icon: 'message', order: 120, group: 'more' },
  { path: '/faq', label: 'FAQ', icon: 'question', order: 130, group: 'more' },
  { path: '/documentation', label: 'Documentation', icon: 'book', order: 140, group: 'more' },
];

export function menuEntries(remotes: readonly Remote[], can: Platform['can']): MenuEntry[] {
  const fromRemotes = remotes.flatMap((remote) => remote.menu.map((entry) => ({ ...entry, remote })));
  // Grouped before the plan hides any, so that an entry has the same group on every plan.
  return inGroups<Listed>([...OWN_ENTRIES, ...fromRemotes]).filter(({ feature }) => isInPlan(feature, can));
}
