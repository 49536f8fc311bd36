import { PLANS } from '@holdfast/contracts';
import { usePlatform } from '@holdfast/platform';
import { Link, NavLink, useLocation } from '@holdfast/ui/router';
import { ChevronDown, ChevronUp, Ellipsis, X } from 'lucide-react';
import { type ComponentType, type ReactNode, useState } from 'react';
import { Brand } from '../brand.tsx';
import { RemoteModule } from '../remotes/remote-module.tsx';
import { Avatar } from './avatar.tsx';
import { EntryIcon } from './entry-icon.tsx';
import type { MenuEntry } from './menu-entries.ts';
import type { MenuGroup } from './menu-layout.ts';
import './menu.css';
import { useMenuEntries } from './use-menu-entries.ts';

const isAt = (pathname: string, { path }: MenuEntry) => `${pathname}/`.startsWith(`${path}/`);

function EntryLink({ path, label, icon }: MenuEntry) {
  return (
    <NavLink to={path} className="menu-entry">
      <EntryIcon icon={icon} size={17} />
      {label}
    </NavLink>
  );
}

function Submenu({ remote, module }: MenuEntry) {
  if (!remote || !module) return null;
  return (
    <div className="menu-sub">
      <RemoteModule remote={remote} module={module} title="this menu" isMinor />
    </div>
  );
}

function SideEntry(entry: MenuEntry) {
  return (
    <>
      <EntryLink {...entry} />
      <Submenu {...entry} />
    </>
  );
}

/** A drawer scrolls as a whole, so a submenu is folded away from its own page, where it would bury the other entries. */
function DrawerEntry(entry: MenuEntry) {
  const [isOpen, setOpen] = useState(isAt(useLocation().pathname, entry));
  if (!entry.module) return <EntryLink {...entry} />;
  return (
    <>
      <div className="menu-parent">
        <EntryLink {...entry} />
        <button
          type="button"
          className="menu-button"
          aria-label={`Sections of ${entry.label}`}
          aria-expanded={isOpen}
          data-repeats
          onClick={() => {
            setOpen(!isOpen);
          }}
        >
          {isOpen ? <ChevronUp size={18} /> : <ChevronDown size={18} />}
        </button>
      </div>
      {isOpen && <Submenu {...entry} />}
    </>
  );
}

interface GroupProps {
  group: MenuGroup;
  title?: string;
  Entry: ComponentType<MenuEntry>;
}

function Group({ group, title, Entry }: GroupProps) {
  const entries = useMenuEntries().filter((entry) => entry.group === group);
  if (entries.length === 0) return null;
  return (
    <div className="menu-group" data-group={group} role={title && 'group'} aria-label={title}>
      {title && (
        <p className="menu-title" aria-hidden>
          {title}
        </p>
      )}
      {entries.map((entry) => (
        <Entry key={entry.path} {...entry} />
      ))}
    </div>
  );
}

/** What is seldom needed. It unfolds by itself on one of its pages. */
function More() {
  const { pathname } = useLocation();
  const isHere = useMenuEntries().some((entry) => entry.group === 'more' && isAt(pathname, entry));
  const [choice, setChoice] = useState<boolean>();
  const isOpen = choice ?? isHere;
  return (
    <div className="menu-more">
      <button
        type="button"
        className="menu-entry"
        aria-expanded={isOpen}
        data-repeats
        onClick={() => {
          setChoice(!isOpen);
        }}
      >
        <Ellipsis size={17} />
        More
        {isOpen ? <ChevronDown size={15} /> : <ChevronUp size={15} />}
      </button>
      {isOpen && <Group group="more" Entry={SideEntry} />}
    </div>
  );
}

function Menu({ Entry, close, children }: Pick<GroupProps, 'Entry'> & { close?: ReactNode; children: ReactNode }) {
  const { user } = usePlatform();
  return (
    <div className="menu">
      <div className="menu-head">
        <Link to="/">
          <Brand />
        </Link>
        {close}
      </div>
      <nav aria-label="Main">
        <Group group="vault" Entry={Entry} />
        <Group group="sharing" title="Sharing" Entry={Entry} />
        <Group group="security" title="Security" Entry={Entry} />
        <Group group="tools" title="Tools" Entry={Entry} />
        <Group group="account" Entry={Entry} />
        {children}
      </nav>
      <div className="menu-user">
        <Avatar user={user} />
        <div>
          <p className="hf-clip">{user.name ?? user.username}</p>
          <p className="hf-clip hf-muted">{user.email ?? PLANS[user.subscriptionPlan].name}</p>
        </div>
      </div>
    </div>
  );
}

export function SideMenu() {
  return (
    <Menu Entry={SideEntry}>
      <More />
    </Menu>
  );
}

export function DrawerMenu({ onClose }: { onClose: () => void }) {
  const close = (
    <button type="button" className="menu-button" aria-label="Close menu" onClick={onClose}>
      <X size={20} />
    </button>
  );
  return (
    <Menu Entry={DrawerEntry} close={close}>
      <Group group="more" Entry={DrawerEntry} />
    </Menu>
  );
}
