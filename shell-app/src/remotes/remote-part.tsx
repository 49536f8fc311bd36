import type { Remote } from '@holdfast/contracts';
import { loadRemoteModule } from './load-remote.ts';
import { LoadedPart } from './loaded-part.tsx';

export function RemotePart({ remote, module, title }: { remote: Remote; module: string; title: string }) {
  return <LoadedPart id={`${remote.name}/${module}`} title={title} load={() => loadRemoteModule(remote, module)} />;
}
