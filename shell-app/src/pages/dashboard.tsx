import { usePlatform, useWatched } from '@holdfast/platform';
import { Button, Page } from '@holdfast/ui';
import { LinkButton } from '@holdfast/ui/router';
import { useAtomValue } from 'jotai';
import { LifeBuoy, MessageSquare, RefreshCw } from 'lucide-react';
import { ExportButton } from '../export/export-button.tsx';
import { ExtensionInvitation } from '../extension/invitation.tsx';
import { KitReminder } from '../account/kit-reminder.tsx';
import { isInPlan } from '../remotes/plan-gate.tsx';
import { registryAtom } from '../remotes/registry.ts';
import { RemoteModule } from '../remotes/remote-module.tsx';
import { describeLastSync } from '../sync/describe.ts';
import { Titled } from '../titled.tsx';

function SyncButton() {
  const { sync, syncStatus, toast } = usePlatform();
  const { syncing } = useWatched(syncStatus);

  async function syncNow() {
    const { error, blocked } = await sync();
    const description = error?.message ?? 'The vault needs a repair first.';
    toast(error || blocked ? { title: 'Sync Failed', description, destructive: true } : { title: 'Vault synced' });
  }

  return (
    <Button
      icon={<RefreshCw size={16} className={syncing ? 'hf-spinning' : undefined} />}
      onClick={() => void syncNow()}
    >
      Sync
    </Button>
  );
}

function LastSync() {
  return describeLastSync(useWatched(usePlatform().syncStatus));
}

export function Dashboard() {
  const { user, can } = usePlatform();
  const widgets = useAtomValue(registryAtom)
    .remotes.flatMap((remote) => remote.widgets.map((widget) => ({ remote, ...widget })))
    .filter(({ feature }) => isInPlan(feature, can))
    .sort((a, b) => a.order - b.order);

  const actions = (
    <>
      {user.subscriptionPlan !== 'complete' && <LinkButton to="/payment">Subscribe Now</LinkButton>}
      <LinkButton to="/recovery" icon={<LifeBuoy size={16} />}>
        Recover Password
      </LinkButton>
      <LinkButton to="/contact" icon={<MessageSquare size={16} />}>
        Contact Support
      </LinkButton>
      <SyncButton />
      <ExportButton />
    </>
  );
  return (
    <Titled title="Dashboard">
      <Page title="Dashboard" description={<LastSync />} actions={actions}>
        <KitReminder />
        <ExtensionInvitation />
        {widgets.map(({ remote, module, title }) => (
          <RemoteModule key={`${remote.name}/${module}`} remote={remote} module={module} title={title} />
        ))}
      </Page>
    </Titled>
  );
}
