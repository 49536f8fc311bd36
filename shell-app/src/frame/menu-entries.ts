import type { Remote } from '@holdfast/contracts';
import type { Platform } from '@holdfast/platform';
import {
  AppWindow,
  Bell,
  HeartPulse,
  KeyRound,
  LayoutGrid,
  LifeBuoy,
  type LucideIcon,
  Mail,
  ShieldCheck,
  Users,
  WandSparkles,
} from 'lucide-react';
import { isInPlan } from '../remotes/plan-gate.tsx';

/** The names that a remote can give as a menu entry's `icon`. */
const ICONS = new Map<string, LucideIcon>([
  ['bell', Bell],
  ['grid', LayoutGrid],
  ['heart', HeartPulse],
  ['key', KeyRound],
  ['life-buoy', LifeBuoy],
  ['mail', Mail],
  ['people', Users],
  ['shield', ShieldCheck],
  ['wand', WandSparkles],
]);

const OWN_ENTRIES: Remote['menu'] = [{ path: '/', label: 'Dashboard', icon: 'grid', order: 0 }];

export function menuEntries(remotes: readonly Remote[], can: Platform['can']) {
  return [...OWN_ENTRIES, ...remotes.flatMap(({ menu }) => menu)]
    .filter(({ feature }) => isInPlan(feature, can))
    .sort((a, b) => a.order - b.order)
    .map(({ path, label, icon }) => ({ path, label, Icon: ICONS.get(icon) ?? AppWindow }));
}
