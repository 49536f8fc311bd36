import {
  type Alert,
  describeRating,
  errorMessage,
  type useAlerts,
  useDismissAlert,
  useHealthOverview,
  usePlatform,
  useVaultQuery,
} from '@holdfast/platform';
import { Badge, Button, EmptyState, Loading } from '@holdfast/ui';
import { formatTime, SeverityBadge } from '@holdfast/ui/controls';
import { CloudOff, Hourglass, ShieldCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import './alerts.css';
import { UndoDismissal } from './undo-dismissal.tsx';

const HEALTH_FILTERS = new Map([
  ['compromised_password', 'exposed'],
  ['breached_site', 'breached'],
  ['weak_password', 'weak'],
  ['reused_password', 'reused'],
  ['old_password', 'old'],
]);

/** Where to deal with an alert that is not about one vault item. */
export function reviewPath({ type, count, path }: Alert): string | undefined {
  return count > 1 && HEALTH_FILTERS.has(type) ? `/health?filter=${HEALTH_FILTERS.get(type)}` : (path ?? undefined);
}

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
  const ids = alerts.flatMap(({ vaultId }) => vaultId ?? []);
  // The server has only ids. The names are added here.
  const { data: items = [] } = useVaultQuery(['summaries', ids], (vault) => vault.summaries(ids), {
    keepPrevious: true,
  });

  if (query.isError) {
    return (
      <EmptyState icon={<CloudOff />} action={<Button onClick={() => void query.refetch()}>Retry</Button>}>
        <strong>Not checked</strong>
        <p className="hf-muted">{errorMessage(query.error, 'Your alerts could not be loaded.')}</p>
      </EmptyState>
    );
  }
  if (query.isPending) return <Loading label="Loading alerts…" />;
  const list = (
    <ul className="alerts-list">
      {alerts.map((alert) => {
        const about = items.find(({ id }) => id === alert.vaultId)?.siteName ?? alert.subject;
        return (
          <li key={alert.id} className="alerts-card">
            <div className="alerts-text">
              <div className="hf-row">
                <h3>{alert.title}</h3>
                <SeverityBadge severity={alert.findingSeverity} />
                <Badge>{toTitleCase(alert.type)}</Badge>
              </div>
              <p>{alert.description}</p>
              <p className="hf-muted hf-small">
                {about && <strong>{about} · </strong>}
                Detected {formatTime(alert.createdAt)}
              </p>
            </div>
            <div className="hf-row">
              <Button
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
              {action(alert)}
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
