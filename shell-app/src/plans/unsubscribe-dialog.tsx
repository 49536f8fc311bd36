import { type PaidPlanId, planLeftAfterCancelling, PLANS } from '@holdfast/contracts';
import { ConfirmDialog } from '@holdfast/ui/overlays';
import { useUnsubscribe } from './use-subscription.ts';

interface Props {
  plan: PaidPlanId;
  onClose: () => void;
  onDone: () => void;
}

export function UnsubscribeDialog({ plan, onClose, onDone }: Props) {
  const unsubscribe = useUnsubscribe();
  const { name, devices } = PLANS[plan];
  const left = planLeftAfterCancelling(plan);
  return (
    <ConfirmDialog
      title={`Unsubscribe from ${name}?`}
      confirmLabel="Unsubscribe"
      busy={unsubscribe.isBusy}
      onClose={onClose}
      onConfirm={() => {
        unsubscribe.run(plan, { onSuccess: onDone, onSettled: onClose });
      }}
    >
      <p>
        {name} ends at once, with no fee and no refund.{' '}
        {left === 'none'
          ? 'You will have no plan, so you will not be able to add or edit passwords.'
          : `You keep ${PLANS[left].name}.`}
      </p>
      <ul className="plan-consequences">
        {devices !== PLANS[left].devices && <li>Your other devices are signed out. This one stays signed in.</li>}
        <li>Your data stays. You can still open, copy, export and delete everything in your vault.</li>
        <li>You can resume {name} for free at any time.</li>
      </ul>
    </ConfirmDialog>
  );
}
