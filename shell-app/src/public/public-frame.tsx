import { Link, LinkButton, NavLink, Outlet } from '@holdfast/ui/router';
import { useAtomValue } from 'jotai';
import { Brand } from '../brand.tsx';
import { sessionAtom } from '../session/state.ts';
import './public.css';

const LINKS = [
  ['/payment', 'Plans'],
  ['/faq', 'FAQ'],
  ['/documentation', 'Documentation'],
  ['/contact', 'Contact'],
] as const;

/** Wraps a public page while no vault is open, or the account is closed. */
export function PublicFrame() {
  const { phase } = useAtomValue(sessionAtom);
  const isClosed = phase === 'unlocked';
  const [wayIn, wayInLabel] = isClosed
    ? ['/', 'Your account']
    : phase === 'locked'
      ? ['/', 'Unlock']
      : ['/auth#login', 'Sign in'];
  return (
    <div className="public">
      <header className="public-bar">
        <Link to="/" className="public-home">
          <Brand />
        </Link>
        <nav aria-label="Main">
          {LINKS.filter(([path]) => !isClosed || path !== '/payment').map(([path, label]) => (
            <NavLink key={path} to={path}>
              {label}
            </NavLink>
          ))}
        </nav>
        <LinkButton type="primary" to={wayIn}>
          {wayInLabel}
        </LinkButton>
      </header>
      <main className="public-content">
        <Outlet />
      </main>
    </div>
  );
}
