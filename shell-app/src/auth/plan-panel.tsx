import { PAID_PLANS, type PaidPlanId, PLANS } from '@holdfast/contracts';
import { Check } from 'lucide-react';
import { describePayments, type Payments } from '../plans/payment-terms.ts';
import { PlanPrice } from '../plans/plan-price.tsx';
import { featuresOf, TAGLINES, useProvidedFeatures } from './plan-copy.ts';

interface Props {
  plan: PaidPlanId;
  /** Undefined if the server did not say. */
  payments: Payments | undefined;
  onPick: (plan: PaidPlanId) => void;
}

export function PlanPanel({ plan, payments, onPick }: Props) {
  const provided = useProvidedFeatures();
  const features = provided ? featuresOf(plan, provided) : [];
  const available = features.filter(({ isHere }) => isHere).map(({ label }) => label);
  const unavailable = features.filter(({ isHere }) => !isHere).map(({ label }) => label);
  return (
    <section className="auth-plan" aria-label="Plan">
      <div>
        <h2>Holdfast {PLANS[plan].name}</h2>
        <p className="auth-tagline">{TAGLINES[plan]}</p>
      </div>
      <div className="auth-picker" role="radiogroup" aria-label="Choose a plan">
        {PAID_PLANS.map((id) => (
          <label key={id}>
            <input
              type="radio"
              name="plan"
              checked={id === plan}
              onChange={() => {
                onPick(id);
              }}
            />
            {PLANS[id].name}
          </label>
        ))}
      </div>
      <div className="auth-card">
        {payments !== undefined && <PlanPrice plan={plan} payments={payments} />}
        <ul>
          {available.map((label) => (
            <li key={label}>
              <Check size={16} /> {label}
            </li>
          ))}
        </ul>
        {unavailable.length > 0 && (
          <p className="auth-quiet auth-small">In this plan, but not on this server: {unavailable.join(' · ')}</p>
        )}
      </div>
      {payments && <p className="auth-quiet auth-small">{describePayments(payments)}</p>}
    </section>
  );
}
