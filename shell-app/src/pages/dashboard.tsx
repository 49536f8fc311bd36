import { KitReminder } from '../account/kit-reminder.tsx';
import { ExtensionInvitation } from '../extension/invitation.tsx';
import { RemoteModule } from '../remotes/remote-module.tsx';
import { inOrder } from '../remotes/slots.ts';
import { useSlot } from '../remotes/use-slot.ts';
import { Titled } from '../titled.tsx';
import { DashboardActions } from './dashboard-actions.tsx';
import './dashboard.css';

export function Dashboard() {
  const widgets = inOrder(useSlot('widgets'));

  return (
    <Titled title="Dashboard">
      <div className="dashboard">
        <h1>Dashboard</h1>
        <KitReminder />
        {widgets.map(({ remote, module, title }) => (
          <div key={`${remote.name}/${module}`} className="dashboard-widget">
            <RemoteModule remote={remote} module={module} title={title} />
          </div>
        ))}
        <DashboardActions />
        {/* Last, since it arrives late and would push down whatever followed. */}
        <ExtensionInvitation />
      </div>
    </Titled>
  );
}
