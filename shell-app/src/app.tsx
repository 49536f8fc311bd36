import { Button, EmptyState, Loading } from '@holdfast/ui';
import { Navigate, Route, Routes, useLocation } from '@holdfast/ui/router';
import { useAtomValue } from 'jotai';
import { CloudOff } from 'lucide-react';
import { AuthPage } from './auth/auth-page.tsx';
import { LockScreen } from './auth/lock-screen.tsx';
import { routesOf } from './own-routes.tsx';
import { UNLOCKED_APP } from './preload.ts';
import { PUBLIC_PAGES } from './public/pages.ts';
import { PublicFrame } from './public/public-frame.tsx';
import { LazyModule } from './remotes/lazy-module.tsx';
import { keyGapAtom } from './secure/state.ts';
import { restoreSession } from './session/follow-server.ts';
import { sessionAtom } from './session/state.ts';

function ToSignIn() {
  const { pathname, search } = useLocation();
  return <Navigate to="/auth" replace state={{ from: pathname + search }} />;
}

const loadClosedAccount = () => import('./account/closed-account.tsx');

const loadKeyGap = () => import('./secure/key-gap-page.tsx');

/** A closed account cannot buy a plan. */
const PAGES_WHILE_CLOSED = PUBLIC_PAGES.filter(({ path }) => !path.startsWith('/payment'));

const publicRoutes = (
  <>
    {routesOf([
      {
        path: '/forgot-password',
        title: 'Recover your account',
        load: () => import('./auth/forgot-password-page.tsx'),
      },
    ])}
    <Route element={<PublicFrame />}>{routesOf(PUBLIC_PAGES)}</Route>
  </>
);

export function App() {
  const session = useAtomValue(sessionAtom);
  const hasKeyGap = useAtomValue(keyGapAtom) !== undefined;
  if (hasKeyGap && session.phase !== 'unlocked') return <LazyModule id="key-gap" title="Holdfast" load={loadKeyGap} />;
  switch (session.phase) {
    case 'starting':
      return <Loading label="Opening Holdfast…" />;
    case 'failed':
      return (
        <main className="shell-centre">
          <EmptyState icon={<CloudOff />} action={<Button onClick={() => void restoreSession()}>Try again</Button>}>
            <h1>Holdfast could not start</h1>
            <p className="hf-muted">{session.message}</p>
          </EmptyState>
        </main>
      );
    case 'signed-out':
      return (
        <Routes>
          <Route path="/auth/:plan?" element={<AuthPage />} />
          {publicRoutes}
          <Route path="*" element={<ToSignIn />} />
        </Routes>
      );
    case 'locked':
      return (
        <Routes>
          {publicRoutes}
          <Route path="*" element={<LockScreen {...session} />} />
        </Routes>
      );
    case 'unlocked':
      if (!session.user.eraseAt) return <LazyModule {...UNLOCKED_APP} title="Holdfast" />;
      return (
        <Routes>
          <Route element={<PublicFrame />}>{routesOf(PAGES_WHILE_CLOSED)}</Route>
          <Route path="*" element={<LazyModule id="closed" title="Holdfast" load={loadClosedAccount} />} />
        </Routes>
      );
  }
}
