import type { Remote } from '@holdfast/contracts';
import { loadRemoteModule } from './load-remote.ts';
import { LazyModule, preloadModule } from './lazy-module.tsx';

const moduleOf = (remote: Remote, module: string) => ({
  id: `${remote.name}/${module}`,
  load: () => loadRemoteModule(remote, module),
});

export const preloadRemote = (remote: Remote, module: string) => preloadModule(moduleOf(remote, module));

interface Props {
  remote: Remote;
  module: string;
  title: string;
  isMinor?: boolean;
}

export function RemoteModule({ remote, module, ...naming }: Props) {
  return <LazyModule {...moduleOf(remote, module)} {...naming} />;
}
