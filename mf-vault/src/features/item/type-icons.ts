import { CreditCard, File, Globe, Grip, IdCard, type LucideIcon, StickyNote, Wifi } from 'lucide-react';

const ICONS = new Map(
  Object.entries({ login: Globe, note: StickyNote, card: CreditCard, identity: IdCard, wifi: Wifi, pin: Grip }),
);

export const iconOfType = (type: string): LucideIcon => ICONS.get(type) ?? File;
