import type { Remote } from '@holdfast/contracts';
import { loadRemoteModule } from './load-remote.ts';
import { LoadedPart, preloadPart } from './loaded-part.tsx';

const partOf = (remote: Remote, module: string) => ({
  id: `${remote.name}/${module}`,
  load: () => loadRemoteModule(remote, module),
});

export const preloadRemote = (remote: Remote, module: string) => preloadPart(partOf(remote, module));

export function RemotePart({ remote, module, title }: { remote: Remote; module: string; title: string }) {
  return <LoadedPart {...partOf(remote, module)} title={title} />;
}
