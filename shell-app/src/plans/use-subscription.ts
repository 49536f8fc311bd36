import { createApi, type Order, orderRoutes, type PaidPlanId, type PlanId, PLANS } from '@holdfast/contracts';
import { type ActionCallbacks, useAction } from '@holdfast/platform';
import { useNavigate } from '@holdfast/ui/router';
import { useQuery } from '@tanstack/react-query';
import { ACCOUNT_QUERY_KEY, refreshAccount, useUser } from '../session/user.ts';
import { toast } from '../toasts/toast.ts';

// The plans page is public, so it cannot use the platform's client.
const useApi = () => createApi({ userId: useUser()?.id });

/** It never loads unless the vault is unlocked. */
export function useSubscription() {
  const user = useUser();
  const api = useApi();
  return useQuery({
    queryKey: [ACCOUNT_QUERY_KEY, 'subscription', user?.id],
    queryFn: () => api(orderRoutes.getSubscription, {}),
    enabled: user !== undefined,
  });
}

/** The account is read again after a refusal too, since that usually means that the page was out of date. */
function useAccountChange<Input, Result>(
  send: (input: Input) => Promise<Result>,
  fallback: string,
  onSuccess: (result: Result) => void,
) {
  const { run, isBusy } = useAction({ fallback, errorToast: { title: 'Error' } });
  return {
    isBusy,
    run: (input: Input, callbacks?: ActionCallbacks) =>
      void run(() => send(input).finally(refreshAccount).then(onSuccess), callbacks),
  };
}

function announce(plan: PlanId): void {
  toast({ title: 'Subscription Active', description: `Your ${PLANS[plan].name} subscription has been activated.` });
}

export function useSubscribe(onActive?: () => void) {
  const api = useApi();
  const navigate = useNavigate();
  return useAccountChange(
    (planType: PaidPlanId) => api(orderRoutes.subscribe, { body: { planType } }),
    'Failed to subscribe. Please try again.',
    ({ plan, order }) => {
      if (order) {
        void navigate(`/payment/${order.plan}`);
        return;
      }
      announce(plan);
      onActive?.();
    },
  );
}

export function useClaimOrder() {
  const api = useApi();
  return useAccountChange(
    ({ id }: Order) => api(orderRoutes.claimOrder, { params: { id } }),
    'Failed to confirm your payment. Please try again.',
    ({ plan, order }) => {
      const recorded = (description: string) => {
        toast({ title: 'Payment Recorded', description });
      };
      if (order.status === 'held') recorded('It counts once the operator has checked it.');
      else if (plan === order.plan) announce(plan);
      else recorded(`$${order.amount} was added to your credit.`);
    },
  );
}

export function useUnsubscribe() {
  const api = useApi();
  return useAccountChange(
    (planType: PaidPlanId) => api(orderRoutes.unsubscribe, { body: { planType } }),
    'Failed to unsubscribe. Please contact support.',
    ({ message }) => {
      toast({ title: 'Unsubscribed', description: message });
    },
  );
}
