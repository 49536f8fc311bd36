import { usePlatform, useWatched } from '@holdfast/platform';
import { Button, Input } from '@holdfast/ui';
import { Dropdown, IconButton } from '@holdfast/ui/overlays';
import { useLocation, useNavigate } from '@holdfast/ui/router';
import { Lock, LogOut, MenuIcon, Search } from 'lucide-react';
import { lock } from '../session/session.ts';
import { useSignOut } from '../session/use-sign-out.tsx';
import { SyncIndicator } from '../sync/sync-indicator.tsx';
import { Avatar } from './avatar.tsx';
import { Bell } from './bell.tsx';

const RESULTS_PATH = '/vault';

function SearchBox() {
  const { search } = usePlatform();
  const text = useWatched(search);
  const { pathname } = useLocation();
  const navigate = useNavigate();

  function showResults() {
    if (pathname !== RESULTS_PATH) void navigate(RESULTS_PATH);
  }

  return (
    <div className="frame-search" role="search" aria-label="From any page">
      <Input
        aria-label="Search passwords"
        placeholder="Search passwords..."
        variant="filled"
        prefix={<Search size={16} className="hf-muted" />}
        suffix={<kbd className="frame-wide">{navigator.userAgent.includes('Mac') ? '⌘ K' : 'Ctrl K'}</kbd>}
        value={text}
        onPressEnter={showResults}
        onChange={({ target }) => {
          search.set(target.value);
          showResults();
        }}
      />
    </div>
  );
}

export function TopBar({ onOpenMenu }: { onOpenMenu: () => void }) {
  const { user } = usePlatform();
  const signOut = useSignOut();
  const items = [
    { key: 'lock', label: 'Lock', icon: <Lock size={16} />, onClick: () => void lock() },
    { key: 'sign-out', label: 'Sign out', icon: <LogOut size={16} />, onClick: signOut.start },
  ];
  return (
    <header className="frame-bar">
      <span className="frame-narrow">
        <Button type="text" aria-label="Open menu" icon={<MenuIcon size={20} />} onClick={onOpenMenu} />
      </span>
      <SearchBox />
      <SyncIndicator />
      <Bell />
      <span className="frame-wide">
        <IconButton label="Lock vault" icon={<Lock size={18} />} onClick={() => void lock()} />
      </span>
      <Dropdown menu={{ items }} trigger={['click']} placement="bottomRight" autoFocus destroyOnHidden>
        <button type="button" className="frame-account" aria-label="Account menu" aria-haspopup="menu">
          <Avatar user={user} />
        </button>
      </Dropdown>
      {signOut.warning}
    </header>
  );
}
