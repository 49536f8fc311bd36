import { antivirusRoutes, type Api, type Threat } from '@holdfast/contracts';
import { describeEngine } from '@holdfast/file-checks/report';
import { Badge, Row, Why } from '@holdfast/ui';
import { formatTime, SeverityBadge } from '@holdfast/ui/controls';
import { useSubject } from '@holdfast/ui/router';
import { ActionButton } from '../../shared/action-button.tsx';
import { DealtWithButton } from '../../shared/dealt-with-button.tsx';
import { PagedRows } from '../../shared/paged-rows.tsx';

const ENDINGS = { quarantined: 'Quarantined', dealt_with: 'Dealt with', gone: 'No longer found' };

function UndoButton({ id }: Pick<Threat, 'id'>) {
  async function reopen(api: Api) {
    await api(antivirusRoutes.reopenThreat, { params: { id } });
    return { title: 'Threat Reopened', description: 'It is to deal with again.' };
  }
  return (
    <ActionButton work={reopen} errorTitle="Undo Failed">
      Undo
    </ActionButton>
  );
}

function ThreatRow({ threat }: { threat: Threat }) {
  const { id, threatName, threatType, severity, status, filePath, inside, fileHash, engine, detectedAt } = threat;
  const action = (
    <DealtWithButton
      resolve={(api) => api(antivirusRoutes.resolveThreat, { params: { id } })}
      outcome="It will return if a scan finds the file again."
    />
  );
  return (
    <Row
      ref={useSubject(id)}
      title={threatName}
      badges={
        <>
          {status === 'active' ? <SeverityBadge severity={severity} /> : <Badge>{ENDINGS[status]}</Badge>}
          <span className="hf-muted">{threatType}</span>
        </>
      }
      actions={status === 'active' ? action : status !== 'quarantined' && <UndoButton id={id} />}
    >
      <p className="antivirus-path">
        <bdi>{filePath}</bdi>
        {inside && (
          <span className="hf-muted">
            {' › '}
            <bdi>{inside}</bdi>
          </span>
        )}
      </p>
      <p className="hf-muted hf-small">
        {describeEngine(engine)} · Found {formatTime(detectedAt)}
      </p>
      <Why label="The file’s fingerprint">
        <p>
          SHA-256 <code className="antivirus-hash">{fileHash}</code>
        </p>
      </Why>
    </Row>
  );
}

export function ThreatRows({ threats }: { threats: readonly Threat[] }) {
  return <PagedRows items={threats} render={(threat) => <ThreatRow key={threat.id} threat={threat} />} />;
}
