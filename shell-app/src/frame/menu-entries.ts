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

const OWN_ENTRIES: Remote['menu'] = [
  { path: '/', label: 'Dashboard', icon: 'grid', order: 0 },
  { path: '/extension', label: 'Browser Extension', icon: 'puzzle', order: 95 },
  { path: '/settings', label: 'Settings', icon: 'gear', order: 100 },
  { path: '/payment', label: 'Subscribe', icon: 'card', order: 110 },
  { path: '/contact', label: 'Contact Support', icon: 'message', order: 120 },
  { path: '/faq', label: 'FAQ', icon: 'question', order: 130 },
  { path: '/documentation', label: 'Documentation', icon: 'book', order: 140 },
];

export function menuEntries(remotes: readonly Remote[], can: Platform['can']) {
  return [...OWN_ENTRIES, ...remotes.flatMap(({ menu }) => menu)]
    .filter(({ feature }) => isInPlan(feature, can))
    .sort((a, b) => a.order - b.order)
    .map(({ path, label, icon }) => ({ path, label, Icon: ICONS.get(icon) ?? AppWindow }));
}
