import { type PaidPlanId, PLANS, type Subscription } from '@holdfast/contracts';
import { Button } from '@holdfast/ui';
import { type PlanStatus, planStatus } from './plan-status.ts';
import { useSubscribe } from './use-subscription.ts';

const LABELS: Partial<Record<PlanStatus, readonly [short: string, beforeName: string]>> = {
  subscribe: ['Subscribe', 'Subscribe to'],
  upgrade: ['Upgrade', 'Upgrade to'],
  resume: ['Resume', 'Resume'],
  ordered: ['Pay now', 'Pay now for'],
  held: ['View order', 'View order for'],
};

interface Props {
  plan: PaidPlanId;
  subscription: Subscription | undefined;
  type?: 'primary' | 'default';
  /** Shows the plan's name, for where no heading gives it. */
  named?: boolean;
  large?: boolean;
}

/** Activates a plan, or leads to its order. There is no button for a plan that the user already has the use of. */
export function ChooseButton({ plan, subscription, type, named, large }: Props) {
  const subscribe = useSubscribe();
  const labels = LABELS[subscription ? planStatus(subscription, plan) : 'upgrade'];
  if (!labels) return null;
  const fullLabel = `${labels[1]} ${PLANS[plan].name}`;
  return (
    <Button
      type={type}
      size={large ? 'large' : undefined}
      aria-label={fullLabel}
      disabled={subscribe.isBusy}
      onClick={() => {
        subscribe.run(plan);
      }}
    >
      {named ? fullLabel : labels[0]}
    </Button>
  );
}
