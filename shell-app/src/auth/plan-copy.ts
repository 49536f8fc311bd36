import { type Feature, type PaidPlanId, planAllows, type PlanId, PLANS } from '@holdfast/contracts';
import { useAtomValue } from 'jotai';
import { registryAtom } from '../remotes/registry.ts';
import { useMailStatus } from '../server-info.ts';

export const TAGLINES: Record<PaidPlanId, string> = {
  premium: 'Every password in one vault that only you can open.',
  'multi-device': 'Your vault on all your devices, always in step.',
  complete: 'Your vault everywhere, and everything Holdfast offers.',
};

/** What the shell itself supplies. Each remote lists its own in the registry. */
const SHELL_FEATURES = ['live-sync', 'device-dashboard'] satisfies Feature[];

function labelsIn(id: PlanId): Record<Feature, string> {
  const { vpnGigabytesPerMonth: gigabytes, darkWeb } = PLANS[id];
  return {
    edit: 'An end-to-end encrypted vault',
    generator: 'Password generator',
    'password-lookup': 'Password recovery',
    health: 'Password health and alerts',
    social: 'Social media security',
    'live-sync': 'Real-time sync',
    'device-dashboard': 'Device dashboard',
    antivirus: 'Anti-virus',
    vpn: gigabytes === null ? 'Unlimited VPN' : `VPN (${gigabytes} GB a month)`,
    'dark-web': `Dark web monitoring (${darkWeb?.items} items)`,
    'email-health': 'Email password health',
    backups: 'Ransomware-proof backups',
    recommendations: 'Security recommendations and vulnerability protection',
    'finding-emails': 'Email alerts about findings',
  };
}

/** A plan's features, each marked by whether this server has it. */
export function featuresOf(id: PlanId, provided: readonly string[]) {
  const devices = PLANS[id].devices === null ? 'Unlimited devices' : 'One primary device';
  const included = Object.entries(labelsIn(id)).filter(([feature]) => planAllows(id, feature as Feature));
  return [
    { label: devices, isHere: true },
    ...included.map(([feature, label]) => ({ label, isHere: provided.includes(feature) })),
  ];
}

/** What the plan `id` has that `base` lacks, or has less of. */
export function featuresBeyond(base: PlanId, id: PlanId, provided: readonly string[]) {
  const had = featuresOf(base, provided).map(({ label }) => label);
  return featuresOf(id, provided).filter(({ label }) => !had.includes(label));
}

/** The features that this server has. Undefined until that is known. */
export function useProvidedFeatures(): string[] | undefined {
  const { state, remotes } = useAtomValue(registryAtom);
  const mail = useMailStatus();
  if (state === 'loading' || !mail.isFetched) return undefined;
  const emails: Feature[] = mail.data?.sendsLetters ? ['finding-emails'] : [];
  return [...SHELL_FEATURES, ...emails, ...remotes.flatMap(({ provides }) => provides)];
}
