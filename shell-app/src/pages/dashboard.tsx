import { usePlatform } from '@holdfast/platform';
import { useAtomValue } from 'jotai';
import { KitReminder } from '../account/kit-reminder.tsx';
import { ExtensionInvitation } from '../extension/invitation.tsx';
import { isInPlan } from '../remotes/plan-gate.tsx';
import { registryAtom } from '../remotes/registry.ts';
import { RemoteModule } from '../remotes/remote-module.tsx';
import { Titled } from '../titled.tsx';
import { DashboardActions } from './dashboard-actions.tsx';
import './dashboard.css';

export function Dashboard() {
  const { can } = usePlatform();
  const widgets = useAtomValue(registryAtom)
    .remotes.flatMap((remote) => remote.widgets.map((widget) => ({ remote, ...widget })))
    .filter(({ feature }) => isInPlan(feature, can))
    .sort((a, b) => a.order - b.order);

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
