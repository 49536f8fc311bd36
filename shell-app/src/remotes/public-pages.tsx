import { Route, Routes, useLocation } from '@holdfast/ui/router';
import { useAtomValue } from 'jotai';
import { PublicFrame } from '../public/public-frame.tsx';
import { Titled } from '../titled.tsx';
import { findPublicPage } from './find-public-page.ts';
import { registryAtom } from './registry.ts';
import { RemoteModule } from './remote-module.tsx';
import { VisitorProvider } from './visitor-provider.tsx';

// For help, and from here, so that it comes in the same file.
export { loadRemoteModule } from './load-remote.ts';
export { VisitorProvider };

/** The remote's public page that the address names. */
export default function PublicPages() {
  const page = findPublicPage(useAtomValue(registryAtom).remotes, useLocation().pathname);
  if (!page) return null;
  const { path, title, remote, module } = page;
  return (
    <VisitorProvider>
      <Routes>
        <Route element={<PublicFrame />}>
          <Route
            path={path}
            element={
              <Titled title={title}>
                <RemoteModule remote={remote} module={module} title={title} />
              </Titled>
            }
          />
        </Route>
      </Routes>
    </VisitorProvider>
  );
}
