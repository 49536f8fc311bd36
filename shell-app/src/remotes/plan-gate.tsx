import { type Feature, isFeature, planNeededFor, PLANS } from '@holdfast/contracts';
import { type Platform, usePlatform } from '@holdfast/platform';
import { EmptyState } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';
import { LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import { ChooseButton } from '../plans/choose-button.tsx';
import { UpgradeButton } from '../plans/upgrade-button.tsx';
import { useSubscription } from '../plans/use-subscription.ts';
import { useServer } from '../server-info.ts';
import { useDestinations } from './use-destinations.ts';

/** A feature that this shell does not know is in no plan that it knows. */
export function isInPlan(feature: string | undefined, can: Platform['can']): boolean {
  return feature === undefined || (isFeature(feature) && can(feature));
}

interface Page {
  title: string;
  purpose?: string;
}

function Offer({ feature, title, purpose }: Page & { feature: Feature | undefined }) {
  const subscription = useSubscription().data;
  const takesPayments = Boolean(useServer().data?.payments);
  const vault = useDestinations()('vault');
  const plan = feature && planNeededFor(feature);
  const actions = (
    <>
      {plan && takesPayments && <ChooseButton plan={plan} subscription={subscription} type="primary" named />}
      {plan && !takesPayments && <UpgradeButton plan={plan} type="primary" />}
      <p className="hf-muted">
        <Link to={`/payment/${plan ?? ''}`}>Compare plans</Link>
        {vault && (
          <>
            {' '}
            · <Link to={vault}>Open your vault</Link>
          </>
        )}
      </p>
    </>
  );
  return (
    <EmptyState icon={<LockKeyhole />} action={actions}>
      <h1>{title}</h1>
      {purpose && <p>{purpose}</p>}
      <p className="hf-muted">
        This needs {plan ? `the ${PLANS[plan].name} plan` : 'another plan'}. You can always open, copy and delete what
        is in your vault.
      </p>
    </EmptyState>
  );
}

export function PlanGate({ feature, children, ...page }: Page & { feature?: string; children: ReactNode }) {
  if (isInPlan(feature, usePlatform().can)) return children;
  return <Offer feature={feature && isFeature(feature) ? feature : undefined} {...page} />;
}
