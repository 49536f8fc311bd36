import { PAID_PLANS, type PaidPlanId, PLANS } from '@holdfast/contracts';
import { useAtomValue } from 'jotai';
import { Check } from 'lucide-react';
import { registryAtom } from '../remotes/registry.ts';
import { featuresOf, TAGLINES } from './plan-copy.ts';

export function PlanPanel({ plan, onPick }: { plan: PaidPlanId; onPick: (plan: PaidPlanId) => void }) {
  const { remotes } = useAtomValue(registryAtom);
  const { available, unavailable } = featuresOf(
    plan,
    remotes.flatMap(({ provides }) => provides),
  );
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
        <div>
          <p className="auth-price">${PLANS[plan].price}</p>
          <p className="auth-quiet">One-time payment for lifetime access</p>
        </div>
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
      <p className="auth-quiet auth-small">
        This server takes no payments, so the plan that you choose is active at once.
      </p>
    </section>
  );
}
