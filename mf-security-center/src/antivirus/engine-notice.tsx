import { describeEngine, engineCaveat } from '@holdfast/contracts';
import { sentenceFor } from '@holdfast/platform';
import { Button, Notice } from '@holdfast/ui';
import type { useEngine } from './use-antivirus.ts';

function OperatorSteps() {
  return (
    <details className="antivirus-steps">
      <summary>Steps for the operator</summary>
      <p>
        For full protection, run ClamAV’s clamd, set <code>HOLDFAST_CLAMD</code> to its address, and restart. The file
        docs/operator/anti-virus-engines.md has the details.
      </p>
    </details>
  );
}

export function EngineNotice({ engine }: { engine: ReturnType<typeof useEngine> }) {
  const { data, error, refetch, isFetching } = engine;
  const problem = error ? sentenceFor(error, 'Please try again.') : data?.problem;
  if (problem) {
    const retry = (
      <Button loading={isFetching} onClick={() => void refetch()}>
        Retry
      </Button>
    );
    return (
      <Notice tone="danger" title="Files cannot be scanned just now" action={retry}>
        <p>{problem}</p>
      </Notice>
    );
  }
  if (!data) return <Notice tone="neutral" title="Asking which engine this server uses…" />;
  const [caveat, isBasic] = [engineCaveat(data), data.kind === 'basic'];
  return (
    <Notice tone={caveat && !isBasic ? 'warning' : 'neutral'} title={`Engine: ${describeEngine(data)}`}>
      {caveat && (
        <p>
          {caveat}
          {data.addedRuleFiles > 0 && ' This server’s operator has added rules of their own.'}
        </p>
      )}
      {isBasic && <OperatorSteps />}
    </Notice>
  );
}
