import { PAID_PLANS, type PaidPlanId, PLANS, type Subscription } from '@holdfast/contracts';
import { Badge, Button } from '@holdfast/ui';
import { useNavigate } from '@holdfast/ui/router';
import { Check, Minus } from 'lucide-react';
import { featuresBeyond, featuresOf, TAGLINES } from '../auth/plan-copy.ts';
import { ChooseButton } from './choose-button.tsx';
import type { Payments } from './payment-terms.ts';
import { PlanPrice } from './plan-price.tsx';
import { describeCost, planStatus } from './plan-status.ts';

interface Props {
  plan: PaidPlanId;
  isSelected: boolean;
  /** Whether its button is the page's next step. */
  isLeading: boolean;
  payments: Payments;
  provided: readonly string[];
  /** Undefined unless the vault is unlocked. */
  subscription: Subscription | undefined;
}

function Action({ plan, isLeading, payments, subscription }: Props) {
  const navigate = useNavigate();
  const type = isLeading ? 'primary' : 'default';
  if (!subscription) {
    return (
      <Button
        type={type}
        size="large"
        aria-label={`Subscribe to ${PLANS[plan].name}`}
        onClick={() => void navigate(`/auth/${plan}`, { state: { from: `/payment/${plan}` } })}
      >
        Subscribe
      </Button>
    );
  }
  const status = planStatus(subscription, plan);
  if (status === 'active' || status === 'included')
    return <p className="plan-owned">{status === 'active' ? 'Your plan' : 'Included in your plan'}</p>;
  const isDiscounted = payments !== null && subscription.plans[plan].due < PLANS[plan].price;
  const hasOwnCost = ['withheld', 'held', 'resume'].includes(status) || isDiscounted;
  return (
    <>
      <ChooseButton plan={plan} subscription={subscription} type={type} large />
      {hasOwnCost && <p className="hf-muted hf-small">{describeCost(subscription, plan)}</p>}
    </>
  );
}

function Features({ plan, provided }: Props) {
  const base = PAID_PLANS[PAID_PLANS.indexOf(plan) - 1];
  const features = base ? featuresBeyond(base, plan, provided) : featuresOf(plan, provided);
  return (
    <div className="plan-features">
      <h3>{base ? `Everything in ${PLANS[base].name}, and` : 'What you get'}</h3>
      <ul>
        {features
          .toSorted((a, b) => Number(b.isHere) - Number(a.isHere))
          .map(({ label, isHere }) => (
            <li key={label} data-missing={!isHere}>
              {isHere ? <Check size={16} /> : <Minus size={16} />}
              <span>
                {label} {!isHere && <small>Not on this server</small>}
              </span>
            </li>
          ))}
      </ul>
    </div>
  );
}

export function PlanCard(props: Props) {
  const { name } = PLANS[props.plan];
  return (
    <section className="hf-panel plan-card" aria-label={name} aria-current={props.isSelected}>
      <header>
        <div className="hf-heading">
          <h2>{name}</h2>
          {props.plan === 'complete' && <Badge tone="accent">Best value</Badge>}
        </div>
        <p className="hf-muted">{TAGLINES[props.plan]}</p>
      </header>
      <PlanPrice plan={props.plan} payments={props.payments} />
      <div className="plan-action">
        <Action {...props} />
      </div>
      <Features {...props} />
    </section>
  );
}
