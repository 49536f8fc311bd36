import { PAID_PLANS, type PaidPlanId, planLeftAfterCancelling, PLANS, type Subscription } from '@holdfast/contracts';
import { Badge, Button, Loading, Panel, Row, Rows } from '@holdfast/ui';
import { Link, useNavigate } from '@holdfast/ui/router';
import { Laptop, MonitorSmartphone, ShieldCheck } from 'lucide-react';
import { useEffect, useState } from 'react';
import { formatDay } from '../dates.ts';
import { useServer } from '../server-info.ts';
import { ChooseButton } from './choose-button.tsx';
import { LoadFailure } from './load-failure.tsx';
import './plans.css';
import { describeCost } from './plan-status.ts';
import { UnsubscribeDialog } from './unsubscribe-dialog.tsx';
import { useSubscription } from './use-subscription.ts';

const LEAVE_AFTER_MS = 2000;
const ICONS = { premium: Laptop, 'multi-device': MonitorSmartphone, complete: ShieldCheck };

interface RowProps {
  plan: PaidPlanId;
  subscription: Subscription;
  onUnsubscribe: (plan: PaidPlanId) => void;
}

function PlanRow({ plan, subscription, onUnsubscribe }: RowProps) {
  const { name } = PLANS[plan];
  const { subscribedAt } = subscription.plans[plan];
  const isActive = plan === subscription.plan;
  const Icon = ICONS[plan];
  const unsubscribe = (
    <Button
      aria-label={`Unsubscribe from ${name}`}
      onClick={() => {
        onUnsubscribe(plan);
      }}
    >
      Unsubscribe
    </Button>
  );
  return (
    <Row
      title={name}
      icon={<Icon size={18} />}
      badges={<Badge tone={isActive ? 'accent' : 'neutral'}>{isActive ? 'Active' : 'Inactive'}</Badge>}
      actions={isActive ? unsubscribe : <ChooseButton plan={plan} subscription={subscription} />}
    >
      <p className="hf-muted">
        {subscribedAt && `Subscribed on ${formatDay(subscribedAt)}. `}
        {!isActive && describeCost(subscription, plan)}
      </p>
    </Row>
  );
}

function PlanRows({ subscription }: { subscription: Subscription }) {
  const navigate = useNavigate();
  const [cancelling, setCancelling] = useState<PaidPlanId>();
  const [hasCancelled, setCancelled] = useState(false);
  // Resuming within the wait keeps the user here.
  const isLeaving = hasCancelled && subscription.plan === 'none';
  useEffect(() => {
    if (!isLeaving) return;
    const timer = setTimeout(() => void navigate('/'), LEAVE_AFTER_MS);
    return () => {
      clearTimeout(timer);
    };
  }, [isLeaving, navigate]);

  return (
    <>
      <Rows>
        {PAID_PLANS.map((plan) => (
          <PlanRow key={plan} plan={plan} subscription={subscription} onUnsubscribe={setCancelling} />
        ))}
      </Rows>
      {cancelling && (
        <UnsubscribeDialog
          plan={cancelling}
          onClose={() => {
            setCancelling(undefined);
          }}
          onDone={() => {
            setCancelled(planLeftAfterCancelling(cancelling) === 'none');
          }}
        />
      )}
    </>
  );
}

export function SubscriptionsPanel() {
  const query = useSubscription();
  const isFree = useServer().data?.payments === null;
  return (
    <Panel title="Subscriptions" actions={<Link to="/payment">Plans and orders</Link>}>
      {isFree && query.data?.withheld.length === 0 && (
        <p className="hf-panel-body hf-muted">Every plan is free on this server.</p>
      )}
      {query.data && <PlanRows subscription={query.data} />}
      {query.isPending && <Loading label="Loading Subscriptions…" />}
      {query.isLoadingError && (
        <div className="hf-panel-body">
          <LoadFailure query={query} />
        </div>
      )}
    </Panel>
  );
}
