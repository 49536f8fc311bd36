import { type DarkWebBreach, darkWebRoutes } from '@holdfast/contracts';
import { useScanAction } from '@holdfast/platform';
import { Badge, Button, Panel, Row } from '@holdfast/ui';
import { formatTime, SeverityBadge, Sources } from '@holdfast/ui/controls';
import { useSubject } from '@holdfast/ui/router';
import { DealtWithButton } from '../../shared/dealt-with-button.tsx';
import { PagedRows } from '../../shared/paged-rows.tsx';
import type { Monitoring } from './use-monitoring.ts';

const PAGE = 10;

function UndoButton({ breach: { id, breachSource } }: { breach: DarkWebBreach }) {
  const undo = useScanAction('Undo Failed', async (api) => {
    await api(darkWebRoutes.reopenBreach, { params: { id } });
    return { title: 'Mark Removed', description: `The ${breachSource} breach is to be dealt with again.` };
  });
  return (
    <Button
      loading={undo.isBusy}
      onClick={() => {
        undo.run();
      }}
    >
      Undo
    </Button>
  );
}

function BreachRow({ breach, item }: { breach: DarkWebBreach; item: string | undefined }) {
  const { id, breachSource, severity, description, recommendedAction, sources, detectedAt, resolvedAt } = breach;
  const ending = breach.resolvedBy === 'user' ? 'Dealt with' : 'No longer listed';
  const action = (
    <DealtWithButton
      resolve={(api) => api(darkWebRoutes.resolveBreach, { params: { id } })}
      outcome={`The ${breachSource} breach will raise no further alert. You can undo this under Earlier breaches.`}
    />
  );
  return (
    <Row
      ref={useSubject(id)}
      title={breachSource}
      badges={
        <>
          {resolvedAt ? <Badge>{ending}</Badge> : <SeverityBadge severity={severity} />}
          <span className="hf-muted">{item}</span>
        </>
      }
      actions={resolvedAt ? breach.resolvedBy === 'user' && <UndoButton breach={breach} /> : action}
    >
      <p>{description}</p>
      {!resolvedAt && (
        <p>
          <strong>Next step:</strong> {recommendedAction}
        </p>
      )}
      <p className="hf-muted hf-small">
        From <Sources sources={sources} /> · Found {formatTime(detectedAt)}
        {resolvedAt && ` · ${ending} ${formatTime(resolvedAt)}`}
      </p>
    </Row>
  );
}

function BreachRows({ breaches, items }: Pick<Monitoring, 'breaches' | 'items'>) {
  const itemOf = ({ monitoringId }: DarkWebBreach) => items.find(({ id }) => id === monitoringId)?.monitoredData;
  return (
    <PagedRows
      items={breaches}
      first={PAGE}
      render={(breach) => <BreachRow key={breach.id} breach={breach} item={itemOf(breach)} />}
    />
  );
}

export function BreachesPanel({ monitoring: { breaches, items } }: { monitoring: Monitoring }) {
  if (breaches.length === 0) return null;
  const open = breaches.filter(({ isResolved }) => !isResolved);
  const closed = breaches.filter(({ isResolved }) => isResolved);
  return (
    <Panel
      title="Breaches found"
      actions={<span className="hf-muted">{open.length > 0 ? open.length : 'None'} to deal with</span>}
    >
      {open.length > 0 && <BreachRows breaches={open} items={items} />}
      {closed.length > 0 && (
        <details className="monitoring-closed">
          <summary>Earlier breaches ({closed.length})</summary>
          <BreachRows breaches={closed} items={items} />
        </details>
      )}
    </Panel>
  );
}
