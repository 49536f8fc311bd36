import { type HealthOverview, useCatalogueCheck } from '@holdfast/platform';
import { Button } from '@holdfast/ui';
import { CheckList } from '@holdfast/ui/controls';

export function CataloguePanel({ overview }: { overview: HealthOverview }) {
  const { check, retry } = useCatalogueCheck(overview);
  return (
    <section className="hf-panel hf-padded health-leaks" aria-label="Breach catalogue">
      <div>
        <CheckList checks={[check]} />
      </div>
      {retry && <Button onClick={retry}>Retry</Button>}
    </section>
  );
}
