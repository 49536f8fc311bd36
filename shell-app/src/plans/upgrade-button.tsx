import { PLANS } from '@holdfast/contracts';
import type { UpgradeButtonProps } from '@holdfast/platform';
import { Button } from '@holdfast/ui';
import { LinkButton } from '@holdfast/ui/router';
import { useServer } from '../server-info.ts';
import { askFor } from './plan-status.ts';
import { useSubscribe, useSubscription } from './use-subscription.ts';

/** What remotes get as `UpgradeButton`. The server decides what is free: this only chooses what to offer. */
export function UpgradeButton({ plan, type, onUpgraded }: UpgradeButtonProps) {
  const server = useServer();
  const subscription = useSubscription();
  const subscribe = useSubscribe(onUpgraded);
  const label = `Upgrade to ${PLANS[plan].name}`;
  if (server.isPending || subscription.isPending) return null;
  if (subscription.data?.withheld.includes(plan)) return <span className="hf-muted">{askFor(plan)}</span>;
  if (server.data?.payments !== null) {
    return (
      <LinkButton type={type} to={`/payment/${plan}`}>
        {label}
      </LinkButton>
    );
  }
  return (
    <Button
      type={type}
      disabled={subscribe.isBusy}
      onClick={() => {
        subscribe.run(plan);
      }}
    >
      {label} for free
    </Button>
  );
}
