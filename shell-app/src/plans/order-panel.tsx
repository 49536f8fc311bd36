import { type Order, PLANS } from '@holdfast/contracts';
import { Badge, Button, Notice, Panel } from '@holdfast/ui';
import { QrCode } from '@holdfast/ui/controls';
import { useLocation } from '@holdfast/ui/router';
import { Copy, ExternalLink } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { copyNonSecret } from '../clipboard/copy.ts';
import { toast } from '../toasts/toast.ts';
import { useClaimOrder } from './use-subscription.ts';

interface Props {
  order: Order;
  handle: string;
  willBeHeld: boolean;
}

async function copyReference(reference: string): Promise<void> {
  try {
    await copyNonSecret(reference);
    toast({ title: 'Reference copied' });
  } catch {
    toast({ title: 'Error', description: 'Failed to copy to clipboard', destructive: true });
  }
}

function Steps({ order, handle, willBeHeld, link }: Props & { link: string }) {
  const claim = useClaimOrder();
  const { name, price } = PLANS[order.plan];
  return (
    <div className="order">
      <ol className="order-steps">
        <li>
          <h3>Copy your reference</h3>
          <p className="hf-muted">Put it in the payment&apos;s note. That is how it is matched to your order.</p>
          <div className="hf-row">
            <code className="order-reference">{order.reference}</code>
            <Button
              aria-label="Copy reference"
              icon={<Copy size={16} />}
              onClick={() => void copyReference(order.reference)}
            />
          </div>
        </li>
        <li>
          <h3>
            Send ${order.amount} to {handle}
          </h3>
          <p className="hf-muted">
            {order.amount < price && `That is $${price}, less your $${price - order.amount} credit. `}
            The fee is non-refundable.
          </p>
          <Button href={link} target="_blank" rel="noreferrer" icon={<ExternalLink size={16} />}>
            Open Cash App
          </Button>
        </li>
        <li>
          <h3>Confirm your payment</h3>
          <p className="hf-muted">
            {willBeHeld ? `${name} starts once the operator has checked it.` : `${name} starts at once.`}
          </p>
          <Button
            type="primary"
            disabled={claim.isBusy}
            onClick={() => {
              claim.run(order);
            }}
          >
            I have paid
          </Button>
        </li>
      </ol>
      <figure className="order-code">
        <QrCode text={link} label={`QR code for ${link}`} size={200} />
        <figcaption className="hf-muted hf-small">Or scan this with your phone</figcaption>
      </figure>
    </div>
  );
}

export function OrderPanel(props: Props) {
  const { plan, status, amount, reference, link } = props.order;
  const top = useRef<HTMLDivElement>(null);
  const { key } = useLocation();
  // The button that leads here may be a screen further down.
  useEffect(() => {
    scrollTo({ top: 0 });
    top.current?.focus({ preventScroll: true });
  }, [key, status]);

  const isHeld = status === 'held';
  return (
    <div ref={top} tabIndex={-1} className="order-top">
      <Panel title={`Your ${PLANS[plan].name} order`} actions={<Badge>{isHeld ? 'Waiting' : 'Not paid yet'}</Badge>}>
        <div className="hf-panel-body">
          {isHeld && (
            <Notice title="Waiting for the operator">
              Your plan starts once the operator has found your ${amount} payment with the reference {reference}. This
              page updates by itself, and you do not need to keep it open.
            </Notice>
          )}
          {!isHeld && link && <Steps {...props} link={link} />}
        </div>
      </Panel>
    </div>
  );
}
