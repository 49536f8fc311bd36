/** A team's service has no NATS user and reads no view. Its token gets it all that it needs from the gateway. */
import { createApi, hasCode, isOutage, teamEventSchema, teamServiceRoutes } from '@holdfast/contracts';
import type { EventBus } from '../events/bus.ts';
import { createLocalBus } from '../events/local-bus.ts';
import type { Log } from '../log.ts';
import { repeat } from '../repeat.ts';
import { StartupError } from '../startup-error.ts';

const CHECK_IN_MS = 3000;
const TIMEOUT_MS = 10_000;

export interface Admission {
  prefix: string;
  identityKey: string;
}

export interface GatewayLink {
  bus: EventBus;
  /** Nothing until the gateway has answered. */
  admission(): Admission | undefined;
}

export async function openGatewayLink(service: string, url: string, token: string, log: Log): Promise<GatewayLink> {
  const api = createApi({
    baseUrl: url,
    timeoutMs: TIMEOUT_MS,
    fetch(address, init) {
      const headers = new Headers(init.headers);
      headers.set('authorization', `Bearer ${token}`);
      return fetch(address, { ...init, headers, redirect: 'error' });
    },
  });
  const local = createLocalBus();
  let admission: Admission | undefined;
  let isErasing = false;

  async function checkIn(): Promise<void> {
    const { erasures, ...rest } = await api(teamServiceRoutes.getAdmission, { params: { service } });
    admission = rest;
    // Or an erasure would be confirmed that nothing had carried out.
    if (!isErasing) return;
    for (const id of erasures) {
      try {
        await local.publish({ id, type: 'account.erased', data: { userId: id } });
        await api(teamServiceRoutes.confirmErasure, { params: { service, id } });
      } catch (error) {
        log.error({ err: error }, 'An erasure failed, and will be tried again');
      }
    }
  }

  await checkIn().catch((error: unknown) => {
    if (hasCode(error, 'service-token'))
      throw new StartupError(
        `Holdfast at ${url} does not take HOLDFAST_SERVICE_TOKEN for "${service}". Its operator gets one with "holdfast services admit" or "holdfast services token".`,
      );
    if (!isOutage(error) && !hasCode(error, 'rate-limited')) throw error;
    log.warn(`Holdfast does not answer at ${url}. This service is not ready until it does`);
  });
  const checking = repeat('Checking in with the gateway', CHECK_IN_MS, log, checkIn);

  return {
    admission: () => admission,
    bus: {
      ...local,
      async publish(event) {
        // This replica's own job workers watch it.
        await local.publish(event);
        await api(teamServiceRoutes.publishTeamEvent, {
          params: { service },
          body: { event: teamEventSchema.parse(event) },
        });
      },
      async consume(name, type, handle) {
        await local.consume(name, type, handle);
        isErasing ||= type === 'account.erased';
      },
      close: () => checking.stop(),
    },
  };
}
