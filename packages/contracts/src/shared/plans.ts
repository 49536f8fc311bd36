import * as z from 'zod';

export const PAID_PLANS = ['premium', 'multi-device', 'complete'] as const;
export const PLAN_IDS = ['none', ...PAID_PLANS] as const;
export const planSchema = z.enum(PLAN_IDS);

export type PlanId = (typeof PLAN_IDS)[number];
export type PaidPlanId = (typeof PAID_PLANS)[number];

/** The cheapest plan with each feature. Reading, exporting and deleting need no plan, so they are not here. */
const CHEAPEST_PLAN = {
  edit: 'premium',
  generator: 'premium',
  'password-lookup': 'premium',
  health: 'premium',
  social: 'premium',
  'live-sync': 'multi-device',
  'device-dashboard': 'multi-device',
  antivirus: 'multi-device',
  vpn: 'multi-device',
  'dark-web': 'multi-device',
  'email-health': 'complete',
  backups: 'complete',
  recommendations: 'complete',
  'finding-emails': 'complete',
} as const satisfies Record<string, PaidPlanId>;

export type Feature = keyof typeof CHEAPEST_PLAN;
export const FEATURES = Object.keys(CHEAPEST_PLAN) as Feature[];

export interface Plan {
  name: string;
  /** Paid once, in US dollars. */
  price: number;
  /** Null is unlimited, here and below. */
  devices: number | null;
  vpnGigabytesPerMonth: number | null;
  darkWeb: { items: number; everyDays: number } | null;
}

export const PLANS: Record<PlanId, Plan> = {
  none: { name: 'No plan', price: 0, devices: 1, vpnGigabytesPerMonth: 0, darkWeb: null },
  premium: { name: 'Premium', price: 35, devices: 1, vpnGigabytesPerMonth: 0, darkWeb: null },
  'multi-device': {
    name: 'Multi-Device',
    price: 50,
    devices: null,
    vpnGigabytesPerMonth: 10,
    darkWeb: { items: 3, everyDays: 7 },
  },
  complete: {
    name: 'Complete',
    price: 60,
    devices: null,
    vpnGigabytesPerMonth: null,
    darkWeb: { items: 50, everyDays: 1 },
  },
};

/** How many days pass between a feature's scheduled scans. Null on a plan without it. */
export function scanEveryDays(plan: PlanId, feature: Feature): number | null {
  return planAllows(plan, feature) ? (PLANS[plan].darkWeb?.everyDays ?? 7) : null;
}

/** In bytes a month, both ways together. Null is unlimited. */
export function vpnAllowance(plan: PlanId): number | null {
  const gigabytes = PLANS[plan].vpnGigabytesPerMonth;
  return gigabytes === null ? null : gigabytes * 1e9;
}

export function isFeature(name: string): name is Feature {
  return Object.hasOwn(CHEAPEST_PLAN, name);
}

export function planNeededFor(feature: Feature): PaidPlanId {
  return CHEAPEST_PLAN[feature];
}

export function planAllows(plan: PlanId, feature: Feature): boolean {
  return PLAN_IDS.indexOf(plan) >= PLAN_IDS.indexOf(planNeededFor(feature));
}
