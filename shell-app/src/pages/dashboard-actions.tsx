import { usePlatform, useWatched } from '@holdfast/platform';
import { Button } from '@holdfast/ui';
import { LinkButton } from '@holdfast/ui/router';
import { CreditCard, MessageSquare, RefreshCw } from 'lucide-react';
import { ExportButton } from '../export/export-button.tsx';
import { EntryIcon } from '../frame/entry-icon.tsx';
import { inOrder } from '../remotes/slots.ts';
import { useSlot } from '../remotes/use-slot.ts';
import { describeLastSync } from '../sync/describe.ts';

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

/** What is done now and then. */
export function DashboardActions() {
  const { user, syncStatus } = usePlatform();
  const added = inOrder(useSlot('dashboardActions'));
  return (
    <div className="dashboard-actions">
      <div className="hf-row">
        <SyncButton />
        <ExportButton />
        {added.map(({ remote, path, label, icon }) => (
          <LinkButton key={remote.name + path} to={path} icon={<EntryIcon icon={icon} size={16} />}>
            {label}
          </LinkButton>
        ))}
        <LinkButton to="/contact" icon={<MessageSquare size={16} />}>
          Contact Support
        </LinkButton>
        {user.subscriptionPlan !== 'complete' && (
          <LinkButton to="/payment" icon={<CreditCard size={16} />}>
            Subscribe Now
          </LinkButton>
        )}
      </div>
      <p className="hf-muted hf-small">{describeLastSync(useWatched(syncStatus))}</p>
    </div>
  );
}
