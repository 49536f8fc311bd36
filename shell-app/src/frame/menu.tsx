import { PLANS } from '@holdfast/contracts';
import { usePlatform } from '@holdfast/platform';
import { Link, NavLink } from '@holdfast/ui/router';
import { useAtomValue } from 'jotai';
import { Brand } from '../brand.tsx';
import { registryAtom } from '../remotes/registry.ts';
import { Avatar } from './avatar.tsx';
import { menuEntries } from './menu-entries.ts';

export function Menu({ onNavigate }: { onNavigate?: () => void }) {
  const { user, can } = usePlatform();
  const { remotes } = useAtomValue(registryAtom);
  return (
    <div className="frame-menu">
      <Link to="/" className="frame-home" onClick={onNavigate}>
        <Brand />
      </Link>
      <nav aria-label="Main">
        {menuEntries(remotes, can).map(({ path, label, Icon }) => (
          <NavLink key={path} to={path} onClick={onNavigate}>
            <Icon size={18} />
            {label}
          </NavLink>
        ))}
      </nav>
      <div className="frame-user">
        <Avatar user={user} />
        <div>
          <p className="hf-clip">{user.name ?? user.username}</p>
          <p className="hf-clip hf-muted">{user.email ?? PLANS[user.subscriptionPlan].name}</p>
        </div>
      </div>
    </div>
  );
}
