import { expect, it } from 'vitest';
import { PLAN_IDS, planAllows, PLANS } from './plans.ts';

it.each([
  [
    ['edit', 'generator', 'password-lookup', 'health', 'social'],
    ['premium', 'multi-device', 'complete'],
  ],
  [
    ['live-sync', 'device-dashboard', 'antivirus', 'vpn', 'dark-web'],
    ['multi-device', 'complete'],
  ],
  [['email-health', 'backups', 'recommendations', 'finding-emails'], ['complete']],
])('gives %j to %j', (features, plans) => {
  for (const feature of features) expect(PLAN_IDS.filter((plan) => planAllows(plan, feature))).toEqual(plans);
});

it('has the prices and allowances', () => {
  expect(PLAN_IDS.map((id) => Object.values(PLANS[id]).slice(1))).toEqual([
    [0, 1, 0, null],
    [35, 1, 0, null],
    [50, null, 10, { items: 3, everyDays: 7 }],
    [60, null, null, { items: 50, everyDays: 1 }],
  ]);
});
