import { type Alert, useAlerts, usePlatform } from '@holdfast/platform';
import { Panel } from '@holdfast/ui';
import { Link, LinkButton } from '@holdfast/ui/router';
import { AlertList } from '../features/alerts/alert-list.tsx';
import { changePath, reviewPath } from '../features/alerts/alert-paths.ts';

const SHOWN = 3;

function actionFor(alert: Alert, hasHealth: boolean) {
  if (alert.vaultId) return <LinkButton to={changePath(alert.vaultId, hasHealth)}>Change Password</LinkButton>;
  const path = reviewPath(alert);
  return path && <LinkButton to={path}>Review</LinkButton>;
}

export default function AlertsWidget() {
  const query = useAlerts();
  const hasHealth = usePlatform().can('health');
  return (
    <Panel title="Security Alerts" actions={<Link to="/alerts">View all alerts</Link>}>
      <AlertList
        query={query}
        alerts={query.data?.slice(0, SHOWN) ?? []}
        empty="No active security alerts"
        action={(alert) => actionFor(alert, hasHealth)}
      />
    </Panel>
  );
}
