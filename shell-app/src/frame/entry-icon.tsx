import {
  AppWindow,
  Bell,
  BookOpen,
  CircleHelp,
  CreditCard,
  FolderKey,
  HeartHandshake,
  HeartPulse,
  KeyRound,
  LayoutGrid,
  LifeBuoy,
  Link2,
  type LucideIcon,
  Mail,
  MessageSquare,
  Puzzle,
  Settings,
  ShieldCheck,
  UserRound,
  Users,
  WandSparkles,
} from 'lucide-react';

/** The names that a remote can give as an entry's `icon`. */
const ICONS = new Map<string, LucideIcon>([
  ['bell', Bell],
  ['book', BookOpen],
  ['card', CreditCard],
  ['folder', FolderKey],
  ['gear', Settings],
  ['grid', LayoutGrid],
  ['handshake', HeartHandshake],
  ['heart', HeartPulse],
  ['key', KeyRound],
  ['life-buoy', LifeBuoy],
  ['link', Link2],
  ['mail', Mail],
  ['message', MessageSquare],
  ['people', Users],
  ['person', UserRound],
  ['puzzle', Puzzle],
  ['question', CircleHelp],
  ['shield', ShieldCheck],
  ['wand', WandSparkles],
]);

const OWN_SVG = /^data:image\/svg\+xml;base64,[A-Za-z0-9+/=]+$/;

/** A remote's own SVG is drawn as a mask, so that it takes the text's colour and can run nothing. */
export function EntryIcon({ icon, size }: { icon: string; size: number }) {
  if (OWN_SVG.test(icon)) {
    const mask = `url("${icon}") center / contain no-repeat`;
    return (
      // The outer box takes the icons' styles, such as a background, which the mask would cut.
      <span className="lucide" style={{ display: 'inline-flex' }} aria-hidden>
        <span style={{ width: size, height: size, background: 'currentColor', mask, WebkitMask: mask }} />
      </span>
    );
  }
  const Icon = ICONS.get(icon) ?? AppWindow;
  return <Icon size={size} />;
}
