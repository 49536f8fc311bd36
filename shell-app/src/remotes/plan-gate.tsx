import { type Feature, isFeature, planNeededFor, PLANS } from '@holdfast/contracts';
import { type Platform, usePlatform } from '@holdfast/platform';
import { EmptyState } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';
import { LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import { ChooseButton } from '../plans/choose-button.tsx';
import { UpgradeButton } from '../plans/upgrade-button.tsx';
import { useSubscription } from '../plans/use-subscription.ts';
import { useServer } from '../server-info.ts';

const PURPOSES: Record<Feature, string> = {
  edit: 'Add passwords to your vault, and change the ones that are there.',
  generator: 'Make long, random passwords and passphrases that nobody can guess.',
  'password-lookup': 'Find a forgotten password in your vault by its site and username.',
  health: 'See which of your passwords are weak, reused, old or leaked, and fix them one by one.',
  social: 'Review how well each of your social media accounts is protected.',
  'live-sync': 'See a change on all your devices the moment that you make it.',
  'device-dashboard': 'Keep several devices signed in at once, and give each a name.',
  antivirus: 'Scan files for known malware before you open them.',
  vpn: 'Keep your browsing private on networks that you do not trust.',
  'dark-web': 'Learn when your addresses turn up in a data breach.',
  'email-health': 'Check the passwords of your email accounts, through which the others can be reset.',
  backups: 'Keep encrypted copies of your files, to go back to after ransomware.',
  recommendations: 'See what to fix first, drawn from the results of your checks.',
  'finding-emails': 'Get an email when a scan finds something.',
};

/** A feature that this shell does not know is in no plan that it knows. */
export function isInPlan(feature: string | undefined, can: Platform['can']): boolean {
  return feature === undefined || (isFeature(feature) && can(feature));
}

function Offer({ feature, title }: { feature: Feature | undefined; title: string }) {
  const subscription = useSubscription().data;
  const takesPayments = Boolean(useServer().data?.payments);
  const plan = feature && planNeededFor(feature);
  const actions = (
    <>
      {plan && takesPayments && <ChooseButton plan={plan} subscription={subscription} type="primary" named />}
      {plan && !takesPayments && <UpgradeButton plan={plan} type="primary" />}
      <p className="hf-muted">
        <Link to={`/payment/${plan ?? ''}`}>Compare plans</Link> · <Link to="/vault">Open your vault</Link>
      </p>
    </>
  );
  return (
    <EmptyState icon={<LockKeyhole />} action={actions}>
      <h1>{title}</h1>
      {feature && <p>{PURPOSES[feature]}</p>}
      <p className="hf-muted">
        This needs {plan ? `the ${PLANS[plan].name} plan` : 'another plan'}. You can always open, copy and delete what
        is in your vault.
      </p>
    </EmptyState>
  );
}

export function PlanGate({ feature, title, children }: { feature?: string; title: string; children: ReactNode }) {
  if (isInPlan(feature, usePlatform().can)) return children;
  return <Offer feature={feature && isFeature(feature) ? feature : undefined} title={title} />;
}
