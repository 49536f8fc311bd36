import { antivirusRoutes } from '@holdfast/contracts';
import { beforeAll, beforeEach } from 'vitest';
import { online, storedAccount } from './client.ts';

/** One account for a test file. Each test finds it online, and without scans or threats. */
export function useScanningDevice(server) {
  const device = {};
  const api = (...call) => device.profile.api(...call);
  beforeAll(async () => {
    Object.assign(device, await storedAccount(server.url));
  });
  beforeEach(async () => {
    device.profile.intercept = online;
    await api(antivirusRoutes.forgetAntivirus, {});
  });
  return { device, api };
}
