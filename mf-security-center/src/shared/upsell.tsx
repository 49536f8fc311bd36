import { type Feature, planNeededFor } from '@holdfast/contracts';
import { UpgradeButton } from '@holdfast/platform';
import { Notice } from '@holdfast/ui';

/** Describes a feature that the user's plan lacks, and offers the plan that has it. */
export function Upsell({ feature, children }: { feature: Feature; children: string }) {
  return (
    <div className="hf-panel-body">
      <Notice action={<UpgradeButton plan={planNeededFor(feature)} />}>{children}</Notice>
    </div>
  );
}
