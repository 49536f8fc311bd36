import { usePlatform } from '@holdfast/platform';
import { Dropdown, IconButton } from '@holdfast/ui/overlays';
import { useAtomValue } from 'jotai';
import { Lock, LogOut } from 'lucide-react';
import { registryAtom } from '../remotes/registry.ts';
import { lock } from '../session/session.ts';
import { useSignOut } from '../session/use-sign-out.tsx';
import { SyncIndicator } from '../sync/sync-indicator.tsx';
import { Avatar } from './avatar.tsx';
import { Bell } from './bell.tsx';
import { SearchBox } from './search-box.tsx';

export function TopBar() {
  const { user } = usePlatform();
  const signOut = useSignOut();
  const { state, remotes } = useAtomValue(registryAtom);
  // A search shows its results on that page.
  const isVaultDisabled =
    state === 'loaded' && !remotes.some(({ routes }) => routes.some(({ path }) => path === '/vault'));
  const items = [
    { key: 'lock', label: 'Lock', icon: <Lock size={16} />, onClick: () => void lock() },
    { key: 'sign-out', label: 'Sign out', icon: <LogOut size={16} />, onClick: signOut.start },
  ];
  return (
    <header className="frame-bar">
      {isVaultDisabled ? <div className="frame-search" /> : <SearchBox />}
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
