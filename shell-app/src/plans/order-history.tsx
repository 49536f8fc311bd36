import { type Order, type OrderStatus, PLANS } from '@holdfast/contracts';
import { Badge, Button, Panel, Row, Rows } from '@holdfast/ui';
import { ConfirmDialog } from '@holdfast/ui/overlays';
import { useState } from 'react';
import { formatDay } from '../dates.ts';
import { useClaimOrder } from './use-subscription.ts';

const STATUS_WORDS: Record<OrderStatus, string> = {
  open: 'Not paid',
  held: 'Waiting for the operator',
  claimed: 'Paid',
  confirmed: 'Paid and checked',
  revoked: 'Revoked',
};

/** For an order that was paid and then left, perhaps for another plan. */
function LateClaim({ order }: { order: Order }) {
  const [isAsking, setAsking] = useState(false);
  const claim = useClaimOrder();
  const close = () => {
    setAsking(false);
  };
  return (
    <>
      <Button
        aria-label={`I paid this: ${order.reference}`}
        onClick={() => {
          setAsking(true);
        }}
      >
        I paid this
      </Button>
      {isAsking && (
        <ConfirmDialog
          title="Did you pay this order?"
          confirmLabel="I have paid"
          busy={claim.isBusy}
          onClose={close}
          onConfirm={() => {
            claim.run(order, { onSettled: close });
          }}
        >
          <p>
            Confirm only if you sent ${order.amount} with {order.reference} in the note. An order that you did not pay
            costs nothing, and can stay as it is.
          </p>
        </ConfirmDialog>
      )}
    </>
  );
}

export function OrderHistory({ orders }: { orders: readonly Order[] }) {
  if (orders.length === 0) return null;
  return (
    <Panel title="Your orders">
      <Rows>
        {orders.map((order) => (
          <Row
            key={order.id}
            title={`${PLANS[order.plan].name}, $${order.amount}`}
            badges={<Badge>{STATUS_WORDS[order.status]}</Badge>}
            actions={order.status === 'open' && order.link && <LateClaim order={order} />}
          >
            <p className="hf-muted">
              {order.reference} · {formatDay(order.createdAt)}
            </p>
            {order.status === 'revoked' && (
              <p className="hf-muted">It no longer counts towards a plan. If you paid it, please contact support.</p>
            )}
          </Row>
        ))}
      </Rows>
    </Panel>
  );
}
