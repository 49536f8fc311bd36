import { LIMITS, PAID_PLANS, PLANS } from '@holdfast/contracts';
import { formatBytes, formatNumber } from '@holdfast/humanize';
import { Link } from '@holdfast/ui/router';
import { PaymentNote } from '../server-notes.tsx';
import type { Topic } from '../topics.tsx';
import { LegalPage } from './legal-page.tsx';

const POINTS = [
  'Your vault is yours, with or without a plan.',
  'Plans are paid once and are not refundable.',
  'Without your master password or recovery kit, nobody can get you back in.',
];

const PRICES = new Intl.ListFormat('en').format(PAID_PLANS.map((id) => `${PLANS[id].name} costs $${PLANS[id].price}`));

const TOPICS: readonly Topic[] = [
  {
    title: 'Who these terms are with',
    body: (
      <p>
        Holdfast is software that a person or organisation runs on a server of their own. These terms are between you
        and whoever runs this one, called the operator. You accept them by creating an account. The{' '}
        <Link to="/privacy">Privacy Policy</Link> says what happens to your data.
      </p>
    ),
  },
  {
    title: 'Your account',
    body: (
      <>
        <p>
          You are responsible for keeping your master password, recovery kit, backup codes and devices safe, and for
          what is done with your account.
        </p>
        <p>
          <strong>If you lose both the master password and the recovery kit, your vault is lost.</strong> The operator
          holds no key to it, and cannot reset your password.
        </p>
      </>
    ),
  },
  {
    title: 'Your data',
    body: (
      <p>
        What you put in your vault stays yours. You allow the operator to store it, encrypted, and to deliver it to your
        devices. You can open, copy, export and delete it whether or not you have a plan. A vault holds up to{' '}
        {formatNumber(LIMITS.vaultItems)} items, each of at most {formatBytes(LIMITS.recordBytes, { binary: true })}{' '}
        when encrypted.
      </p>
    ),
  },
  {
    title: 'Plans and payment',
    body: (
      <>
        <ul>
          <li>
            {PRICES}, in US dollars. What each includes on this server is on the <Link to="/payment">plans page</Link>.
          </li>
          <li>A plan is paid for once and does not renew. It lasts for as long as your account and this server do.</li>
          <li>
            Where the operator takes payments, you pay by Cash App and quote your order’s reference. The plan starts
            when you confirm the payment, or when the operator has checked it. The operator may withdraw a plan whose
            payment does not arrive.
          </li>
          <li>The fee is not refundable, except where the law gives you a right to a refund.</li>
          <li>An upgrade costs the difference, and a plan that you have paid for can be resumed free.</li>
          <li>
            You can cancel at any time. Cancelling {PLANS['multi-device'].name} leaves {PLANS.premium.name}, and
            cancelling another plan leaves none.
          </li>
        </ul>
        <PaymentNote />
      </>
    ),
  },
  {
    title: 'Fair use',
    body: (
      <p>
        Do not use this server to break the law, to keep credentials that you have no right to, or to get into another
        person’s account. Do not overload it or work round its limits. The operator may refuse service to anyone who
        does.
      </p>
    ),
  },
  {
    title: 'What is not promised',
    body: (
      <>
        <p>
          The service is provided as it is. It may be interrupted, changed or closed, and its software has had no
          independent audit. Health checks and alerts are advice: a password with no finding can still be stolen. Keep
          an export, somewhere safe, of anything that you cannot afford to lose.
        </p>
        <p>
          As far as the law allows, the operator is not liable for loss that comes from using the service or being
          unable to use it. Nothing here takes away rights that the law gives you as a consumer.
        </p>
      </>
    ),
  },
  {
    title: 'Leaving',
    body: (
      <p>
        You can delete your account in <Link to="/settings/security">Security settings</Link>. It closes at once, and is
        erased after {LIMITS.erasureDays} days unless you sign in and undo that. Any plan ends with it.
      </p>
    ),
  },
  {
    title: 'Changes',
    body: (
      <p>
        These terms can change when the operator updates this server. The ones on this page are the ones that apply.
      </p>
    ),
  },
];

export default function TermsPage() {
  const description = 'What you and the operator of this server can expect of each other.';
  return <LegalPage title="Terms of Service" description={description} points={POINTS} topics={TOPICS} />;
}
