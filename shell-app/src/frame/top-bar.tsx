import { usePlatform } from '@holdfast/platform';
import { Dropdown, IconButton } from '@holdfast/ui/overlays';
import { Lock, LogOut } from 'lucide-react';
import { useDestinations } from '../remotes/use-destinations.ts';
import { lock } from '../session/session.ts';
import { useSignOut } from '../session/use-sign-out.tsx';
import { SyncIndicator } from '../sync/sync-indicator.tsx';
import { Avatar } from './avatar.tsx';
import { Bell } from './bell.tsx';
import { SearchBox } from './search-box.tsx';

export function TopBar() {
  const { user } = usePlatform();
  const signOut = useSignOut();
  const addressOf = useDestinations();
  const [vault, alerts] = [addressOf('vault'), addressOf('alerts')];
  const items = [
    { key: 'lock', label: 'Lock', icon: <Lock size={16} />, onClick: () => void lock() },
    { key: 'sign-out', label: 'Sign out', icon: <LogOut size={16} />, onClick: signOut.start },
  ];
  return (
    <header className="frame-bar">
      {vault ? <SearchBox vault={vault} /> : <div className="frame-search" />}
      <SyncIndicator />
      {alerts && <Bell address={alerts} />}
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
