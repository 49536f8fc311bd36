import type { Remote } from '@holdfast/contracts';
import type { Platform } from '@holdfast/platform';
import {
  AppWindow,
  Bell,
  BookOpen,
  CircleHelp,
  CreditCard,
  HeartPulse,
  KeyRound,
  LayoutGrid,
  LifeBuoy,
  type LucideIcon,
  Mail,
  MessageSquare,
  Puzzle,
  Settings,
  ShieldCheck,
  Users,
  WandSparkles,
} from 'lucide-react';
import { isInPlan } from '../remotes/plan-gate.tsx';

/** The names that a remote can give as a menu entry's `icon`. */
const ICONS = new Map<string, LucideIcon>([
  ['bell', Bell],
  ['book', BookOpen],
  ['card', CreditCard],
  ['gear', Settings],
  ['grid', LayoutGrid],
  ['heart', HeartPulse],
  ['key', KeyRound],
  ['life-buoy', LifeBuoy],
  ['mail', Mail],
  ['message', MessageSquare],
  ['people', Users],
  ['puzzle', Puzzle],
  ['question', CircleHelp],
  ['shield', ShieldCheck],
  ['wand', WandSparkles],
]);

const GROUPS = ['vault', 'security', 'tools', 'account', 'more'] as const;
export type MenuGroup = (typeof GROUPS)[number];

/** Beside Menu and Lock, a phone's bottom bar has room for this many. */
const BOTTOM_BAR_PLACES = 3;

type Listed = Remote['menu'][number] & { remote?: Remote };
export type MenuEntry = Listed & { group: MenuGroup; Icon: LucideIcon };

const OWN_ENTRIES: Listed[] = [
  { path: '/', label: 'Dashboard', icon: 'grid', order: 0, group: 'vault', shortLabel: 'Dashboard' },
  { path: '/extension', label: 'Browser Extension', icon: 'puzzle', order: 105, group: 'more' },
  { path: '/settings', label: 'Settings', icon: 'gear', order: 100, group: 'account' },
  { path: '/payment', label: 'Subscribe', icon: 'card', order: 110, group: 'more' },
  { path: '/contact', label: 'Contact Support', icon: 'message', order: 120, group: 'more' },
  { path: '/faq', label: 'FAQ', icon: 'question', order: 130, group: 'more' },
  { path: '/documentation', label: 'Documentation', icon: 'book', order: 140, group: 'more' },
];

/** By `order`. An entry that names no known group joins that of the entry before it, whatever the plan hides. */
export function menuEntries(remotes: readonly Remote[], can: Platform['can']): MenuEntry[] {
  let group: MenuGroup = 'vault';
  return [...OWN_ENTRIES, ...remotes.flatMap((remote) => remote.menu.map((entry) => ({ ...entry, remote })))]
    .sort((a, b) => a.order - b.order)
    .map((entry) => {
      group = GROUPS.find((known) => known === entry.group) ?? group;
      return { ...entry, group, Icon: ICONS.get(entry.icon) ?? AppWindow };
    })
    .filter(({ feature }) => isInPlan(feature, can));
}

export const bottomBarEntries = (entries: readonly MenuEntry[]): MenuEntry[] =>
  entries.filter(({ shortLabel }) => shortLabel).slice(0, BOTTOM_BAR_PLACES);
