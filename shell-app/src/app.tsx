import { Button, EmptyState, Loading } from '@holdfast/ui';
import { Navigate, Route, Routes, useLocation } from '@holdfast/ui/router';
import { useAtomValue } from 'jotai';
import { CloudOff } from 'lucide-react';
import { AuthPage } from './auth/auth-page.tsx';
import { LockScreen } from './auth/lock-screen.tsx';
import { LoadedPart } from './remotes/loaded-part.tsx';
import { restoreSession } from './session/session.ts';
import { sessionAtom } from './session/state.ts';

const loadUnlockedApp = () => import('./unlocked-app.tsx');

function ToSignIn() {
  const { pathname, search } = useLocation();
  return <Navigate to="/auth" replace state={{ from: pathname + search }} />;
}

export function App() {
  const session = useAtomValue(sessionAtom);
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
          <Route path="*" element={<ToSignIn />} />
        </Routes>
      );
    case 'locked':
      return <LockScreen username={session.username} />;
    case 'unlocked':
      return <LoadedPart id="shell" title="Holdfast" load={loadUnlockedApp} />;
  }
}
