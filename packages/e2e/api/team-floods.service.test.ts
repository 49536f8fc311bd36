import { teamServiceRoutes } from '@holdfast/contracts';
import { freePort } from '@holdfast/service-kit/testing';
import { expect, it, onTestFinished, vi } from 'vitest';
import { storedAccount } from '../support/client.ts';
import { useServer } from '../support/in-process.ts';

const CEILING = 1300;
const server = useServer({ HOLDFAST_REQUESTS_PER_MINUTE: String(CEILING) });

/** The clock stands still, so that a slow machine does not run into the next minute. */
async function admit(service) {
  const body = { addresses: [`http://127.0.0.1:${await freePort()}`] };
  const { token } = await server.operator(teamServiceRoutes.admitService, { params: { service }, body });
  vi.setSystemTime(Date.now());
  onTestFinished(() => vi.useRealTimers());
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  async function statusOf(path, init) {
    const response = await fetch(`${server.url}/api/services/${service}${path}`, { headers, ...init });
    await response.arrayBuffer();
    return response.status;
  }
  const publish = (type, data) =>
    statusOf('/events', { method: 'POST', body: JSON.stringify({ event: { type, data } }) });
  return {
    publish,
    checkIn: () => statusOf(''),
    /** How many were taken. */
    async flood(count, userId) {
      let taken = 0;
      for (let sent = 0; sent < count; sent += 10) {
        const batch = Array.from({ length: 10 }, () => publish('scans.changed', { userId: userId() }));
        taken += (await Promise.all(batch)).filter((status) => status === 200).length;
      }
      return taken;
    },
  };
}

it('takes only so many events about one user, and one alert in each', async () => {
  const [{ user }, other] = [await storedAccount(server.url), await storedAccount(server.url)];
  const chatty = await admit('chatty');
  const alerts = ['a', 'b'].map((key) => ({ key, active: false }));
  expect(await chatty.publish('alert.reported', { userId: user.id, sequence: 1, alerts })).toBe(400);
  expect(await chatty.flood(80, () => user.id)).toBe(60);
  expect(await chatty.flood(10, () => other.user.id)).toBe(10);
});

it('takes only so many from a service, and shuts out nobody who shares its address', async () => {
  const [flooder, quiet] = [await admit('flooder'), await admit('quiet')];
  const taken = await flooder.flood(CEILING + 10, () => crypto.randomUUID());
  expect({
    taken,
    visitor: (await fetch(`${server.url}/api/session`)).status,
    otherTeam: await quiet.publish('scans.changed', { userId: crypto.randomUUID() }),
    erasures: await flooder.checkIn(),
  }).toEqual({ taken: 1200, visitor: 200, otherTeam: 200, erasures: 200 });
}, 180_000);
