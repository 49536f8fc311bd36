import { PLANS } from '@holdfast/contracts';
import { Link } from '@holdfast/ui/router';
import { PaymentNote } from '../server-notes.tsx';
import type { OrderedTopic } from '../topics.tsx';

const { premium, 'multi-device': multiDevice, complete } = PLANS;

export const SUBSCRIPTION: readonly OrderedTopic[] = [
  {
    title: 'The plans',
    order: 10,
    body: (
      <>
        <p>A plan is paid for once, and never renews. The fee is not refundable.</p>
        <ul>
          <li>
            <strong>
              {premium.name}, ${premium.price}:
            </strong>{' '}
            adding and editing items, the generator, Password Recovery, social media scans, and password health with its
            alerts, on one device.
          </li>
          <li>
            <strong>
              {multiDevice.name}, ${multiDevice.price}:
            </strong>{' '}
            all of that on any number of devices, with real-time sync, names for your devices, anti-virus,{' '}
            {multiDevice.vpnGigabytesPerMonth} GB of VPN traffic a month, and weekly dark web monitoring of{' '}
            {multiDevice.darkWeb?.items} items.
          </li>
          <li>
            <strong>
              {complete.name}, ${complete.price}:
            </strong>{' '}
            all of that, with unlimited VPN, daily monitoring of {complete.darkWeb?.items} items, backups against
            ransomware, email password health, recommendations with vulnerability protection, and email about security
            findings.
          </li>
        </ul>
        <p>
          The <Link to="/payment">plans page</Link> shows what each one includes on this server.
        </p>
      </>
    ),
  },
  {
    title: 'Paying',
    order: 20,
    body: (
      <>
        <p>
          Where the operator takes payments, choosing a plan makes an order with a reference. Pay it by Cash App with
          the reference in the note, then confirm that you have paid. The plan starts at once, or after the operator has
          checked the payment.
        </p>
        <PaymentNote />
      </>
    ),
  },
  {
    title: 'Upgrading',
    order: 30,
    body: (
      <p>
        An upgrade costs the difference from what you have paid. Going from {premium.name} to {complete.name}, for
        example, is ${complete.price - premium.price}.
      </p>
    ),
  },
  {
    title: 'Cancelling and resuming',
    order: 40,
    body: (
      <>
        <p>
          Unsubscribe in <Link to="/settings">Settings</Link>. It takes effect at once, with no fee. Cancelling{' '}
          {multiDevice.name} leaves you with {premium.name}, and cancelling either of the others leaves you with no
          plan.
        </p>
        <p>
          With no plan you can still open, copy, export and delete everything in your vault. A plan that you have paid
          for can be resumed free.
        </p>
      </>
    ),
  },
  {
    title: `Changing device on ${premium.name}`,
    order: 50,
    body: (
      <p>
        {premium.name} works on one device at a time. Sign in on another, and the plan moves there with your whole
        vault. The <Link to="/extension">browser extension</Link> does not count as that device.
      </p>
    ),
  },
];
