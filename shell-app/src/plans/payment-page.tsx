import { PAID_PLANS, type PaidPlanId, PLANS, type Subscription } from '@holdfast/contracts';
import { Loading, Notice, Page } from '@holdfast/ui';
import { Link, LinkButton, useParams } from '@holdfast/ui/router';
import { useProvidedFeatures } from '../auth/plan-copy.ts';
import { SignUpsNote } from '../help/server-notes.tsx';
import { useMailStatus, useServer } from '../server-info.ts';
import { LoadFailure } from './load-failure.tsx';
import { OrderHistory } from './order-history.tsx';
import { OrderPanel } from './order-panel.tsx';
import { describePayments, type Payments } from './payment-terms.ts';
import { PlanCard } from './plan-card.tsx';
import './plans.css';
import { pendingOrder } from './plan-status.ts';
import { useSubscription } from './use-subscription.ts';

/** With no plan in the address: the one that was last ordered, if that is unfinished. */
function unfinishedPlan(subscription: Subscription | undefined): PaidPlanId | undefined {
  if (!subscription) return undefined;
  const latest = subscription.orders.find(({ status }) => status === 'held') ?? subscription.orders[0];
  return latest && pendingOrder(subscription, latest.plan)?.plan;
}

function Footer({ payments }: { payments: Payments }) {
  const supportEmail = useMailStatus().data?.supportEmail;
  return (
    <footer className="plans-footer hf-muted">
      {payments && <p>{describePayments(payments)}</p>}
      <p>With or without a plan, you can always open, copy, export and delete what is in your vault.</p>
      <p>
        Questions? <Link to="/contact">Contact Support</Link>
        {supportEmail && (
          <>
            {' '}
            or write to <a href={`mailto:${supportEmail}`}>{supportEmail}</a>
          </>
        )}
        .
      </p>
    </footer>
  );
}

function Plans() {
  const params = useParams();
  const server = useServer();
  const account = useSubscription();
  const provided = useProvidedFeatures();
  const failed = [server, account].find(({ isLoadingError }) => isLoadingError);
  if (failed) return <LoadFailure query={failed} />;
  if (!server.data || !provided || account.isLoading) return <Loading label="Loading Plans…" />;

  const subscription = account.data;
  const payments = server.data.payments && {
    ...server.data.payments,
    held: subscription?.holdsOrders ?? server.data.payments.held,
  };
  const named = PAID_PLANS.find((id) => id === params.plan);
  const selected = named ?? unfinishedPlan(subscription) ?? 'complete';
  const order = subscription && pendingOrder(subscription, selected);
  return (
    <>
      {!payments && <Notice title="Every plan is free here">{describePayments(payments)}</Notice>}
      {!subscription && <SignUpsNote />}
      {payments && <p className="hf-muted">Choose once, and keep it for life. An upgrade costs only the difference.</p>}
      {payments && order && <OrderPanel order={order} handle={payments.handle} willBeHeld={payments.held} />}
      {named && subscription?.plan === named && (
        <Notice title={`${PLANS[named].name} is active`} action={<LinkButton to="/">Go to Dashboard</LinkButton>}>
          It is yours for life, and you can manage it in Settings.
        </Notice>
      )}
      <div className="plan-cards">
        {PAID_PLANS.map((plan) => (
          <PlanCard
            key={plan}
            plan={plan}
            isSelected={plan === selected}
            isLeading={plan === selected && !order}
            payments={payments}
            provided={provided}
            subscription={subscription}
          />
        ))}
      </div>
      {subscription && <OrderHistory orders={subscription.orders.filter((each) => each !== order)} />}
      <Footer payments={payments} />
    </>
  );
}

export default function PaymentPage() {
  return (
    <div className="plans">
      <Page title="Plans">
        <Plans />
      </Page>
    </div>
  );
}
