import type { Remote } from '@holdfast/contracts';
import { Button, Notice } from '@holdfast/ui';
import { useAtomValue } from 'jotai';
import { LazyModule } from '../remotes/lazy-module.tsx';
import { loadRegistry, registryAtom } from '../remotes/registry.ts';
import { sessionAtom } from '../session/state.ts';

/** The federation runtime comes only now, so that the shell's own help does not wait for it. */
async function loadHelp(remote: Remote, module: string) {
  const { loadRemoteModule, VisitorProvider } = await import('../remotes/public-pages.tsx');
  const { default: Help } = await loadRemoteModule(remote, module);
  return {
    default: () => (
      <VisitorProvider>
        <Help />
      </VisitorProvider>
    ),
  };
}

export function RemoteHelp({ remote, module, title }: { remote: Remote; module: string; title: string }) {
  return <LazyModule id={`help/${remote.name}/${module}`} title={title} load={() => loadHelp(remote, module)} isPart />;
}

/** Says so if the remotes' help cannot be listed. Over an open vault, the frame does. */
export function MissingHelpNotice() {
  const { state } = useAtomValue(registryAtom);
  const session = useAtomValue(sessionAtom);
  if (state !== 'failed' || (session.phase === 'unlocked' && !session.user.eraseAt)) return null;
  return (
    <Notice
      tone="warning"
      title="Some help is unavailable"
      action={<Button onClick={() => void loadRegistry()}>Retry</Button>}
    >
      The list of Holdfast’s features could not be loaded.
    </Notice>
  );
}
