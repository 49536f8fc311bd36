import { afterEach, expect, it, vi } from 'vitest';
import { startUpkeep } from './upkeep.ts';

afterEach(() => vi.useRealTimers());

it('keeps each login service in the plan told of changes while another hangs', async () => {
  vi.useFakeTimers();
  const [closing, told] = [new AbortController(), []];
  const logins = {
    services: async () => [{ name: 'hanging' }, { name: 'social', feature: 'social' }, { name: 'vpn', feature: 'vpn' }],
    keepUp(name) {
      told.push(name);
      return name === 'hanging' ? new Promise(() => undefined) : Promise.resolve();
    },
  };
  const engine = { status: { syncedAt: 1, syncing: false } };
  const parts = { engine, logins, isOwn: true, canWrite: () => false, can: (feature) => feature === 'social' };
  const upkeep = startUpkeep(parts, closing.signal);
  for (let change = 0; change < 2; change++) {
    upkeep.afterChange();
    await vi.advanceTimersByTimeAsync(1000);
  }
  closing.abort();
  expect(told).toEqual(['hanging', 'social', 'social']);
});
