import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';

/** On every answer of a process that is about to stop, so that the gateway sends it nothing more. */
export const DRAINING_HEADER = 'x-holdfast-draining';

const DRAIN_MS = 250;
const draining = new WeakSet<FastifyInstance>();

export const isDraining = (app: FastifyInstance) => draining.has(app);

/**
 * Goes on serving for a moment, and marks its responses as draining. Were it to close at once, a request that was already on
 * its way down an idle connection would fail, and its sender could not tell whether it had been carried out.
 */
export async function startDraining(app: FastifyInstance): Promise<void> {
  draining.add(app);
  if (app.server.listening) await sleep(DRAIN_MS);
}

/** Lets requests finish, but not for ever. Browsers hold connections open that they have never used. */
export async function closeApp(app: FastifyInstance, graceMs = 5000): Promise<void> {
  const sweep = setInterval(() => {
    app.server.closeIdleConnections();
  }, 50);
  const deadline = setTimeout(() => {
    app.server.closeAllConnections();
  }, graceMs);
  await app.close();
  clearInterval(sweep);
  clearTimeout(deadline);
}
