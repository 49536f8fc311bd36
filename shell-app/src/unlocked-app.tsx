import { PlatformContext } from '@holdfast/platform';
import { Loading } from '@holdfast/ui';
import { Navigate, Outlet, Route, Routes, useLocation } from '@holdfast/ui/router';
import { useAtomValue } from 'jotai';
import { useMemo } from 'react';
import { createPlatform } from './create-platform.ts';
import { Frame } from './frame/frame.tsx';
import { QuickFind } from './frame/quick-find.tsx';
import { Dashboard } from './pages/dashboard.tsx';
import { NotFound } from './pages/not-found.tsx';
import { PlanGate } from './remotes/plan-gate.tsx';
import { registryAtom } from './remotes/registry.ts';
import { RemotePart } from './remotes/remote-part.tsx';
import { sessionAtom } from './session/state.ts';
import { Titled } from './titled.tsx';

function BackFromSignIn() {
  const { from = '/' } = (useLocation().state ?? {}) as { from?: string };
  return <Navigate to={from} replace />;
}

export default function UnlockedApp() {
  const session = useAtomValue(sessionAtom);
  const registry = useAtomValue(registryAtom);
  const platform = useMemo(() => (session.phase === 'unlocked' ? createPlatform(session) : null), [session]);
  if (!platform || registry.state === 'loading') return <Loading label="Opening Holdfast…" />;

  const remoteRoutes = (fullWidth: boolean) =>
    registry.remotes.flatMap((remote) =>
      remote.routes
        .filter((route) => Boolean(route.fullWidth) === fullWidth)
        .map(({ path, module, title, feature }) => (
          <Route
            key={path}
            path={path}
            element={
              <Titled title={title}>
                <PlanGate feature={feature} title={title}>
                  <RemotePart remote={remote} module={module} title={title} />
                </PlanGate>
              </Titled>
            }
          />
        )),
    );

  return (
    <PlatformContext value={platform}>
      <Routes>
        <Route path="/auth/:plan?" element={<BackFromSignIn />} />
        <Route
          element={
            <main className="frame-content frame-alone">
              <Outlet />
            </main>
          }
        >
          {remoteRoutes(true)}
        </Route>
        <Route element={<Frame />}>
          <Route index element={<Dashboard />} />
          {remoteRoutes(false)}
          <Route path="*" element={registry.state === 'failed' ? null : <NotFound />} />
        </Route>
      </Routes>
      <QuickFind />
    </PlatformContext>
  );
}
