import { PAIRING_PATH, PREVIEWS_PATH } from '@holdfast/contracts';
import { PlatformContext, UpgradeButtonContext } from '@holdfast/platform';
import { Loading } from '@holdfast/ui';
import { Navigate, Outlet, Route, Routes, useLocation, useParams } from '@holdfast/ui/router';
import { useAtomValue } from 'jotai';
import { useMemo } from 'react';
import { ProofHost } from './account/proof-host.tsx';
import { heldPairingLink } from './auth/pairing-link.ts';
import { createPlatform } from './create-platform.ts';
import { ExportHost } from './export/export-button.tsx';
import { Frame } from './frame/frame.tsx';
import { type OwnPage, routesOf } from './own-routes.tsx';
import { Dashboard } from './pages/dashboard.tsx';
import { NotFound } from './pages/not-found.tsx';
import { Palette } from './palette/palette.tsx';
import { UpgradeButton } from './plans/upgrade-button.tsx';
import { PreviewNotices } from './previews/preview-notices.tsx';
import { Reloading } from './previews/reloading.tsx';
import { choiceAtom, isChoosingAtom } from './previews/user-releases.ts';
import { PUBLIC_PAGES } from './public/pages.ts';
import { PlanGate } from './remotes/plan-gate.tsx';
import { registryAtom } from './remotes/registry.ts';
import { RemoteModule } from './remotes/remote-module.tsx';
import { sessionAtom } from './session/state.ts';
import { Titled } from './titled.tsx';

// From here, so that it comes in the same file.
export { preloadRemote } from './remotes/remote-module.tsx';

const PAGES: readonly OwnPage[] = [
  ...PUBLIC_PAGES,
  { path: '/settings/:tab?', title: 'Settings', load: () => import('./settings/settings-page.tsx') },
  {
    path: '/recovery-kit',
    title: 'Recovery Kit',
    load: () => import('./account/recovery-kit-page.tsx'),
    fullWidth: true,
  },
  {
    path: '/secure-account',
    title: 'Secure my account',
    load: () => import('./secure/secure-account-page.tsx'),
    fullWidth: true,
  },
  { path: PREVIEWS_PATH, title: 'Previews', load: () => import('./previews/previews-page.tsx'), fullWidth: true },
];

function BackFromSignIn() {
  const { plan } = useParams();
  const { from = plan ? `/payment/${plan}` : '/' } = (useLocation().state ?? {}) as { from?: string };
  const link = heldPairingLink();
  return <Navigate to={link ? PAIRING_PATH + link : from} replace />;
}

export default function UnlockedApp() {
  const session = useAtomValue(sessionAtom);
  const registry = useAtomValue(registryAtom);
  const platform = useMemo(() => (session.phase === 'unlocked' ? createPlatform(session) : null), [session]);
  const [isChoosing, { needsReload }] = [useAtomValue(isChoosingAtom), useAtomValue(choiceAtom)];
  if (!platform || registry.state === 'loading' || isChoosing) return <Loading label="Opening Holdfast…" />;
  if (needsReload) return <Reloading />;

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
                  <RemoteModule remote={remote} module={module} title={title} />
                </PlanGate>
              </Titled>
            }
          />
        )),
    );

  return (
    <PlatformContext value={platform}>
      <UpgradeButtonContext value={UpgradeButton}>
        <Routes>
          <Route path="/auth/:plan?" element={<BackFromSignIn />} />
          <Route path="/forgot-password" element={<Navigate to="/" replace />} />
          <Route
            element={
              <main className="frame-content frame-alone">
                <PreviewNotices />
                <Outlet />
              </main>
            }
          >
            {routesOf(PAGES.filter(({ fullWidth }) => fullWidth))}
            {remoteRoutes(true)}
          </Route>
          <Route element={<Frame />}>
            <Route index element={<Dashboard />} />
            {routesOf(PAGES.filter(({ fullWidth }) => !fullWidth))}
            {remoteRoutes(false)}
            <Route path="*" element={registry.state === 'failed' ? null : <NotFound />} />
          </Route>
        </Routes>
        <Palette />
        <ProofHost />
        <ExportHost />
      </UpgradeButtonContext>
    </PlatformContext>
  );
}
