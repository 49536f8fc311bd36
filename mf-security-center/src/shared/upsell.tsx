import { type Feature, planNeededFor, PLANS } from '@holdfast/contracts';
import { Notice } from '@holdfast/ui';
import { LinkButton } from '@holdfast/ui/router';

/** Describes a feature that the user's plan lacks, and offers the plan that has it. */
export function Upsell({ feature, children }: { feature: Feature; children: string }) {
  const plan = planNeededFor(feature);
  return (
    <div className="hf-panel-body">
      <Notice action={<LinkButton to={`/payment/${plan}`}>Upgrade to {PLANS[plan].name}</LinkButton>}>
        {children}
      </Notice>
    </div>
  );
}
