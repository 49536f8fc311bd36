import { isFeature, planNeededFor, PLANS } from '@holdfast/contracts';
import { type Platform, usePlatform } from '@holdfast/platform';
import { EmptyState } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';
import { LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';

/** A feature that this shell does not know is in no plan that it knows. */
export function isInPlan(feature: string | undefined, can: Platform['can']): boolean {
  return feature === undefined || (isFeature(feature) && can(feature));
}

export function PlanGate({ feature, title, children }: { feature?: string; title: string; children: ReactNode }) {
  if (isInPlan(feature, usePlatform().can)) return children;
  const plan = feature && isFeature(feature) ? `the ${PLANS[planNeededFor(feature)].name} plan` : 'another plan';
  return (
    <EmptyState icon={<LockKeyhole />} action={<Link to="/vault">Open your vault</Link>}>
      <h1>{title}</h1>
      <p className="hf-muted">This needs {plan}. You can always open, copy and delete what is in your vault.</p>
    </EmptyState>
  );
}
