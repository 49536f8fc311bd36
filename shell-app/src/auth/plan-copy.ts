import { type Feature, type PaidPlanId, planAllows, PLANS } from '@holdfast/contracts';

export const TAGLINES: Record<PaidPlanId, string> = {
  premium: 'Every password in one vault that only you can open.',
  'multi-device': 'Your vault on all your devices, always in step.',
  complete: 'Your vault everywhere, and everything Holdfast offers.',
};

/** What the shell itself supplies. Each remote lists its own in the registry. */
const SHELL_FEATURES: readonly string[] = ['live-sync'] satisfies Feature[];

function describeFeatures(id: PaidPlanId): Partial<Record<Feature, string>> {
  const { vpnGigabytesPerMonth: gigabytes, darkWeb } = PLANS[id];
  return {
    edit: 'An end-to-end encrypted vault',
    'live-sync': 'Real-time sync',
    generator: 'Password generator',
    health: 'Password health and alerts',
    social: 'Social media security',
    'device-dashboard': 'Device dashboard',
    antivirus: 'Anti-virus',
    vpn: gigabytes === null ? 'Unlimited VPN' : `VPN (${gigabytes} GB a month)`,
    'dark-web': `Dark web monitoring (${darkWeb?.items} items)`,
    'email-health': 'Email password health',
    backups: 'Ransomware-proof backups',
  };
}

/** A plan's features, split by whether this server has them. */
export function featuresOf(id: PaidPlanId, provided: readonly string[]) {
  const included = Object.entries(describeFeatures(id)).filter(([feature]) => planAllows(id, feature as Feature));
  const isHere = ([feature]: [string, string]) => [...SHELL_FEATURES, ...provided].includes(feature);
  return {
    available: [
      ...included.filter(isHere).map(([, label]) => label),
      PLANS[id].devices === null ? 'Unlimited devices' : 'One primary device',
    ],
    unavailable: included.filter((entry) => !isHere(entry)).map(([, label]) => label),
  };
}
