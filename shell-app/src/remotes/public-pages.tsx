import { Loading } from '@holdfast/ui';
import { Route, Routes, useLocation } from '@holdfast/ui/router';
import { useAtomValue } from 'jotai';
import { PreviewNotices } from '../previews/preview-notices.tsx';
import { isChoosingAtom } from '../previews/user-releases.ts';
import { PublicFrame } from '../public/public-frame.tsx';
import { Titled } from '../titled.tsx';
import { findPublicPage } from './find-public-page.ts';
import { liveRegistryAtom, loadedEntries, registryAtom } from './registry.ts';
import { RemoteModule } from './remote-module.tsx';
import { VisitorProvider } from './visitor-provider.tsx';

// For help, and from here, so that it comes in the same file.
export { loadRemoteModule } from './load-remote.ts';
export { VisitorProvider };

/** The remote's public page that the address names. */
export default function PublicPages() {
  const page = findPublicPage(useAtomValue(registryAtom).remotes, useLocation().pathname);
  const [isChoosing, { staged }] = [useAtomValue(isChoosingAtom), useAtomValue(liveRegistryAtom)];
  if (!page) return null;
  const { path, title, remote, module } = page;
  // A page that is already shown stays, whoever signs in.
  if (isChoosing && staged?.includes(remote.name) && !loadedEntries.has(remote.name))
    return <Loading label={`Loading ${title}…`} />;
  return (
    <VisitorProvider>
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
    </VisitorProvider>
  );
}
