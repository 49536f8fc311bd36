import type { ScanEngineState, SetUpCheck } from '@holdfast/contracts';
import { checkOf } from '@holdfast/service-kit';
import type { AntivirusContext } from './context.ts';

const STALE_MS = 7 * 24 * 60 * 60 * 1000;

function checkEngine({ kind, problem: cause, signatureDate }: ScanEngineState): SetUpCheck {
  const { ok, off, problem } = checkOf('Anti-virus');
  if (cause)
    return problem(
      cause,
      'Check that clamd runs at HOLDFAST_CLAMD, with the settings in docs/operator/anti-virus-engines.md.',
    );
  if (kind === 'basic')
    return off('Files get only the basic checks, on users’ devices.', 'Run clamd, and set HOLDFAST_CLAMD.');
  const detail = signatureDate
    ? `ClamAV, with signatures of ${signatureDate}.`
    : 'ClamAV, with no official signatures.';
  return signatureDate && Date.now() - Date.parse(signatureDate) < STALE_MS
    ? ok(detail)
    : problem(detail, 'Run freshclam.');
}

export function addChecks({ check, engines }: AntivirusContext): void {
  check(async () => checkEngine(await engines.state()));
}
