import { expect, it } from 'vitest';
import { describeSync } from './sync-state.ts';

type Status = Parameters<typeof describeSync>[0];

const SYNCED: Status = {
  syncing: false,
  unsent: 0,
  syncedAt: '2026-01-01T00:00:00.000Z',
  error: null,
  blocked: false,
  problems: [],
};
const AWAY = { code: 'unreachable', message: 'Away.' };

it.each<[Partial<Status>, string]>([
  [{}, 'Synced'],
  [{ syncedAt: null }, 'Syncing'],
  [{ syncing: true }, 'Syncing'],
  [{ unsent: 1 }, 'Syncing, 1 save waiting'],
  [{ error: AWAY, syncing: true }, 'Offline'],
  [{ error: AWAY, unsent: 2 }, 'Offline, 2 saves waiting'],
  [{ error: { code: 'vault-full', message: 'Full.' }, unsent: 1 }, 'Not synced, 1 save waiting'],
  [{ blocked: true, error: AWAY, unsent: 1 }, 'Needs repair, 1 save waiting'],
  [{ problems: [{ kind: 'damaged', count: 1 }] }, 'Needs repair'],
  [{ problems: [{ kind: 'queue-damaged', count: 1 }] }, 'Damaged save'],
  [{ problems: [{ kind: 'newer', count: 1 }] }, 'Needs an update'],
  [{ problems: [{ kind: 'keyring-outdated' }], blocked: true }, 'Not synced'],
])('describes %j as "%s"', (status, label) => {
  expect(describeSync({ ...SYNCED, ...status }).label).toBe(label);
});
