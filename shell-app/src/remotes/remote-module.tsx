import type { Remote } from '@holdfast/contracts';
import { loadRemoteModule } from './load-remote.ts';
import { LazyModule, preloadModule } from './lazy-module.tsx';

const moduleOf = (remote: Remote, module: string) => ({
  id: `${remote.name}/${module}`,
  load: () => loadRemoteModule(remote, module),
});

export const preloadRemote = (remote: Remote, module: string) => preloadModule(moduleOf(remote, module));

export function RemoteModule({ remote, module, title }: { remote: Remote; module: string; title: string }) {
  return <LazyModule {...moduleOf(remote, module)} title={title} />;
}
