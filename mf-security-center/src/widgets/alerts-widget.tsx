import { type Alert, useAlerts } from '@holdfast/platform';
import { Panel } from '@holdfast/ui';
import { Link, LinkButton } from '@holdfast/ui/router';
import { AlertList, reviewPath } from '../features/alerts/alert-list.tsx';

const SHOWN = 3;

function actionFor(alert: Alert) {
  if (alert.vaultId) return <LinkButton to={`/vault?edit=${alert.vaultId}`}>Change Password</LinkButton>;
  const path = reviewPath(alert);
  return path && <LinkButton to={path}>Review</LinkButton>;
}

export default function AlertsWidget() {
  const query = useAlerts();
  return (
    <Panel title="Security Alerts" actions={<Link to="/alerts">View all alerts</Link>}>
      <AlertList
        query={query}
        alerts={query.data?.slice(0, SHOWN) ?? []}
        empty="No active security alerts"
        action={actionFor}
      />
    </Panel>
  );
}
