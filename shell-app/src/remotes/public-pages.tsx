import { linkVisits } from '@holdfast/client/link-visits';
import { createApi } from '@holdfast/contracts';
import { type Visitor, VisitorContext } from '@holdfast/platform';
import { Loading } from '@holdfast/ui';
import { Route, Routes, useLocation } from '@holdfast/ui/router';
import { useAtomValue } from 'jotai';
import { useMemo } from 'react';
import { copy } from '../clipboard/copy.ts';
import { claims } from '../links/claims.ts';
import { PreviewNotices } from '../previews/preview-notices.tsx';
import { isChoosingAtom } from '../previews/user-releases.ts';
import { PublicFrame } from '../public/public-frame.tsx';
import { sessionAtom } from '../session/state.ts';
import { Titled } from '../titled.tsx';
import { toast } from '../toasts/toast.ts';
import { findPublicPage } from './find-public-page.ts';
import { limitTeamCalls } from './limit-team-calls.ts';
import { liveRegistryAtom, loadedEntries, registryAtom } from './registry.ts';
import { RemoteModule } from './remote-module.tsx';

const api = limitTeamCalls(createApi({ fetch: (url, init) => fetch(url, { ...init, credentials: 'omit' }) }));
const links = linkVisits(api, claims);

/** The remote's public page that the address names. */
export default function PublicPages() {
  const { phase } = useAtomValue(sessionAtom);
  const session = phase === 'starting' || phase === 'failed' ? 'unknown' : phase;
  const visitor = useMemo((): Visitor => ({ session, api, links, copy, toast }), [session]);
  const page = findPublicPage(useAtomValue(registryAtom).remotes, useLocation().pathname);
  const [isChoosing, { staged }] = [useAtomValue(isChoosingAtom), useAtomValue(liveRegistryAtom)];
  if (!page) return null;
  const { path, title, remote, module } = page;
  // A page that is already shown stays, whoever signs in.
  if (isChoosing && staged?.includes(remote.name) && !loadedEntries.has(remote.name))
    return <Loading label={`Loading ${title}…`} />;
  return (
    <VisitorContext value={visitor}>
      <Routes>
        <Route element={<PublicFrame />}>
          <Route
            path={path}
            element={
              <Titled title={title}>
                <PreviewNotices />
                <RemoteModule remote={remote} module={module} title={title} />
              </Titled>
            }
          />
        </Route>
      </Routes>
    </VisitorContext>
  );
}
