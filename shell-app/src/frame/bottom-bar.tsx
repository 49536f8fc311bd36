import { NavLink } from '@holdfast/ui/router';
import { Lock, MenuIcon } from 'lucide-react';
import { lock } from '../session/session.ts';
import './bottom-bar.css';
import { EntryIcon } from './entry-icon.tsx';
import { bottomBarEntries } from './menu-layout.ts';
import { useKeyboardOpen } from './use-keyboard-open.ts';
import { useMenuEntries } from './use-menu-entries.ts';

/** A phone's daily places, within reach of a thumb. */
export function BottomBar({ isMenuOpen, onOpenMenu }: { isMenuOpen: boolean; onOpenMenu: () => void }) {
  const entries = bottomBarEntries(useMenuEntries());
  if (useKeyboardOpen()) return null;
  return (
    <nav className="bottom-bar" aria-label="Shortcuts">
      {entries.map(({ path, shortLabel, icon }) => (
        <NavLink key={path} to={path}>
          <EntryIcon icon={icon} size={20} />
          <span className="hf-clip">{shortLabel}</span>
        </NavLink>
      ))}
      <button
        type="button"
        aria-label="Open menu"
        aria-haspopup="dialog"
        aria-expanded={isMenuOpen}
        onClick={onOpenMenu}
      >
        <MenuIcon size={20} />
        Menu
      </button>
      <button type="button" aria-label="Lock vault" onClick={() => void lock()}>
        <Lock size={20} />
        Lock
      </button>
    </nav>
  );
}
