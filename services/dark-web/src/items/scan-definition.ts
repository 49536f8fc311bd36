import { PLANS } from '@holdfast/contracts';
import { ADDRESS_CHECK, type ScanDefinition, type ScanQueue } from '@holdfast/scan-kit';
import type { DarkWebTables } from '../tables.ts';
import type { Identifier } from './identifier.ts';

/** An item's scan is its look-up's job. */
export function scanDefinition(lookUps: ScanQueue<DarkWebTables>): ScanDefinition<Identifier, DarkWebTables> {
  return {
    feature: 'dark-web',
    noun: 'item',
    limit: (plan) => PLANS[plan].darkWeb?.items ?? 0,
    alert: { kind: 'data_breach', path: '/security-center?tab=dark-web' },
    checks: () => [ADDRESS_CHECK],
    identifierOf: ({ data }) => data,
    scan: lookUps,
  };
}
