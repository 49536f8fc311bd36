import type { ScanEngine } from '@holdfast/contracts';
import { describeEngine, engineCaveat } from '@holdfast/file-checks/report';
import { errorMessage } from '@holdfast/platform';
import { Button, Notice } from '@holdfast/ui';
import type { useEngine } from './use-antivirus.ts';

function OperatorSteps() {
  return (
    <details className="antivirus-steps">
      <summary>Steps for the operator</summary>
      <p>
        To offer ClamAV as well, run its clamd, set <code>HOLDFAST_CLAMD</code> to its address, and restart. The file
        docs/operator/anti-virus-engines.md has the details.
      </p>
    </details>
  );
}

export function EngineNotice({ engine, kind }: { engine: ReturnType<typeof useEngine>; kind: ScanEngine['kind'] }) {
  const { data, error, refetch, isFetching } = engine;
  const isBasic = kind === 'basic';
  const problem = error ? errorMessage(error, 'Please try again.') : !isBasic && data?.problem;
  if (problem) {
    const retry = (
      <Button loading={isFetching} onClick={() => void refetch()}>
        Retry
      </Button>
    );
    return (
      <Notice tone="danger" title={`Files cannot be ${error ? 'scanned' : 'sent to ClamAV'} just now`} action={retry}>
        <p>{problem}</p>
      </Notice>
    );
  }
  if (!data) return <Notice tone="neutral" title="Getting ready to scan…" />;
  const used = { ...data, kind };
  const caveat = engineCaveat(used);
  return (
    <Notice tone={caveat && !isBasic ? 'warning' : 'neutral'} title={`Scanner: ${describeEngine(used)}`}>
      {caveat && (
        <p>
          {caveat}
          {isBasic && data.addedRuleFiles > 0 && ' This server’s operator has added rules of their own.'}
        </p>
      )}
      {data.kind === 'basic' && <OperatorSteps />}
    </Notice>
  );
}
