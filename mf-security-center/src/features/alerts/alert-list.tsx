import {
  type Alert,
  describeRating,
  errorMessage,
  type useAlerts,
  useDismissAlert,
  useHealthOverview,
  usePlatform,
} from '@holdfast/platform';
import { Badge, Button, EmptyState, Loading } from '@holdfast/ui';
import { formatTime, SeverityBadge } from '@holdfast/ui/controls';
import { CloudOff, Hourglass, ShieldCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import './alerts.css';
import { UndoDismissal } from './undo-dismissal.tsx';
import { useAlertItems } from './use-alert-items.ts';

const toTitleCase = (type: string) => type.replaceAll('_', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());

/** A password raises no alert until it is rated, so an empty list does not yet mean that all is well. */
function NoAlerts({ children }: { children: string }) {
  const [overview, hasHealth] = [useHealthOverview(), usePlatform().can('health')];
  const gap = hasHealth && overview && describeRating(overview);
  return <EmptyState icon={gap ? <Hourglass /> : <ShieldCheck />}>{gap ? `None so far. ${gap}` : children}</EmptyState>;
}

interface Props {
  query: ReturnType<typeof useAlerts>;
  alerts: Alert[];
  empty: string;
  action: (alert: Alert) => ReactNode;
}

export function AlertList({ query, alerts, empty, action }: Props) {
  const dismiss = useDismissAlert();
  const [dismissed, setDismissed] = useState<Alert>();
  const itemsById = useAlertItems(query.data);
  // An alert waits for its site's name, which would otherwise move the heading that is being read.
  const named = alerts.filter(({ vaultId }) => !vaultId || !itemsById || itemsById.has(vaultId));

  if (query.isError) {
    return (
      <EmptyState icon={<CloudOff />} action={<Button onClick={() => void query.refetch()}>Retry</Button>}>
        <strong>Not checked</strong>
        <p className="hf-muted">{errorMessage(query.error, 'Your alerts could not be loaded.')}</p>
      </EmptyState>
    );
  }
  if (query.isPending || (named.length === 0 && alerts.length > 0)) return <Loading label="Loading alerts…" />;
  const list = (
    <ul className="alerts-list">
      {named.map((alert) => {
        const item = alert.vaultId ? itemsById?.get(alert.vaultId) : undefined;
        const about = item ? item.siteName.trim() || 'Untitled' : alert.subject;
        return (
          <li key={alert.id} className="alerts-card">
            <div className="alerts-text">
              <h3>
                {about && <span className="alerts-site">{about} </span>}
                {alert.title}
              </h3>
              <p className="hf-muted hf-small">{alert.description}</p>
              <div className="hf-row alerts-facts hf-muted">
                <SeverityBadge severity={alert.findingSeverity} />
                <Badge>{toTitleCase(alert.type)}</Badge>
                <span>
                  {item?.username && `${item.username} · `}Detected {formatTime(alert.createdAt)}
                </span>
              </div>
            </div>
            <div className="hf-row alerts-actions">
              {action(alert)}
              <Button
                type="text"
                disabled={dismiss.isPending && dismiss.variables === alert.id}
                onClick={() => {
                  dismiss.mutate(alert.id, {
                    onSuccess: () => {
                      setDismissed(alert);
                    },
                  });
                }}
              >
                Dismiss
              </Button>
            </div>
          </li>
        );
      })}
    </ul>
  );
  return (
    <>
      {dismissed && (
        <UndoDismissal
          alert={dismissed}
          onUndone={() => {
            setDismissed(undefined);
          }}
        />
      )}
      {alerts.length > 0 ? list : <NoAlerts>{empty}</NoAlerts>}
    </>
  );
}
