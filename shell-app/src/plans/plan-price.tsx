import { type PaidPlanId, PLANS } from '@holdfast/contracts';
import type { Payments } from './payment-terms.ts';
import './plan-price.css';

/** Where nothing is charged, the list price is a footnote. */
export function PlanPrice({ plan, payments }: { plan: PaidPlanId; payments: Payments }) {
  const price = `$${PLANS[plan].price}`;
  return (
    <div className="plan-price">
      <strong>{payments ? price : 'Free'}</strong>
      {!payments && <p>Where plans are sold: {price}</p>}
      <p>One-time payment for lifetime access</p>
    </div>
  );
}
