import { usePlatform } from '@holdfast/platform';
import { Page } from '@holdfast/ui';
import { useAtomValue } from 'jotai';
import { registryAtom } from '../remotes/registry.ts';
import { RemotePart } from '../remotes/remote-part.tsx';
import { Titled } from '../titled.tsx';

export function Dashboard() {
  const { user } = usePlatform();
  const widgets = useAtomValue(registryAtom)
    .remotes.flatMap((remote) => remote.widgets.map((widget) => ({ remote, ...widget })))
    .sort((a, b) => a.order - b.order);

  return (
    <Titled title="Dashboard">
      <Page title="Dashboard" description={`Welcome, ${user.name ?? user.username}.`}>
        {widgets.map(({ remote, module, title }) => (
          <RemotePart key={`${remote.name}/${module}`} remote={remote} module={module} title={title} />
        ))}
      </Page>
    </Titled>
  );
}
