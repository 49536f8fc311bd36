import { type HealthOverview, useAction, useCatalogueCheck, usePlatform } from '@holdfast/platform';
import { Button, Choice } from '@holdfast/ui';
import { CheckList } from '@holdfast/ui/controls';
import { ChevronDown, ShieldCheck, ShieldQuestionMark } from 'lucide-react';
import { QUICK_EDIT } from '../../shared/edit-options.ts';
import { describeGaps } from './findings.ts';
import { LeakCheckPanel } from './leak-check.tsx';

const AGES = [
  ['90', 'Old after 3 months'],
  ['180', 'Old after 6 months'],
  ['365', 'Old after 1 year'],
  ['730', 'Old after 2 years'],
] as const;

/** One line on which checks have run, which opens to their results and settings. */
export function Checks({ overview }: { overview: HealthOverview }) {
  const { health } = usePlatform();
  const { run } = useAction(QUICK_EDIT);
  const { check, retry } = useCatalogueCheck(overview);
  const gaps = describeGaps(overview);
  const { host, consent } = overview.leakCheck;
  return (
    <details className="hf-panel health-checks">
      <summary>
        {gaps ? <ShieldQuestionMark size={18} /> : <ShieldCheck size={18} />}
        <span>{gaps ?? 'Checked for leaks and breached sites'}</span>
        {host !== null && consent !== 'given' && <strong>Turn on</strong>}
        <ChevronDown size={18} />
      </summary>
      <LeakCheckPanel check={overview.leakCheck} />
      <section className="health-check" aria-label="Breach catalogue">
        <div>
          <CheckList checks={[check]} />
        </div>
        {retry && <Button onClick={retry}>Retry</Button>}
      </section>
      <section className="health-check" aria-label="Old passwords">
        <div>
          <h2>Old passwords</h2>
          <p className="hf-muted">One whose date is not known is never called old.</p>
        </div>
        <Choice<string>
          label="Age limit"
          value={String(overview.maxAgeDays)}
          options={AGES}
          onChange={(days) => void run(() => health.setMaxAge(Number(days)))}
        />
      </section>
    </details>
  );
}
