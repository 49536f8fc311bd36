import { PassThrough } from 'node:stream';
import { type Feature, type LiveEvent, planAllows, sessionRoutes } from '@holdfast/contracts';
import { formatNumber } from '@holdfast/humanize';
import { type Subscriber, gaugeMetric, type Log, repeat, serverBusy } from '@holdfast/service-kit';
import type { FastifyInstance } from 'fastify';
import { onResponseClosed } from './admission/on-response-closed.ts';
import type { SessionTable } from './sessions/session-table.ts';
import { sessionIdOf } from './sessions/tokens.ts';

const HEARTBEAT_MS = 25_000;
const HEARTBEAT_BATCH = 500;
const STREAMS = { session: 4, user: 32, all: 10_000 };
const reportStreams = gaugeMetric('holdfast_event_streams', 'Open event streams', ['service']);

interface Listener {
  sessionId: string;
  stream: PassThrough;
}

/** Events are hints to sync. One that is missed costs only time, so none is stored or replayed. */
export async function serveLiveEvents(app: FastifyInstance, table: SessionTable, bus: Subscriber, log: Log) {
  const byUser = new Map<string, Set<Listener>>();
  const everyone = () => [...byUser.values()].flatMap((listeners) => [...listeners]);
  let count = 0;

  function write({ stream }: Listener, text: string): void {
    // A client that has stopped reading is dropped, not buffered for.
    if (stream.writable && !stream.write(text)) stream.destroy();
  }

  /** Sessions are checked each time, in one query: they may have been locked or revoked since their streams began. */
  async function send(listeners: Listener[], text: string, feature?: Feature): Promise<void> {
    const plans = await table.unlockedAmong([...new Set(listeners.map(({ sessionId }) => sessionId))]);
    for (const listener of listeners) {
      const plan = plans.get(listener.sessionId);
      if (!plan) listener.stream.end();
      else if (!feature || planAllows(plan, feature)) write(listener, text);
    }
  }

  function notify(userId: string, event: LiveEvent): void {
    const listeners = [...(byUser.get(userId) ?? [])];
    if (listeners.length === 0) return;
    const feature = event.type === 'vault.changed' ? 'live-sync' : undefined;
    send(listeners, `data: ${JSON.stringify(event)}\n\n`, feature).catch(() => {
      for (const { stream } of listeners) stream.end();
    });
  }

  function removeListener(userId: string, listener: Listener): void {
    const listeners = byUser.get(userId);
    listener.stream.destroy();
    if (!listeners?.delete(listener)) return;
    count--;
    if (listeners.size === 0) byUser.delete(userId);
  }

  /** A session's oldest stream is closed, since a device that has changed networks leaves dead ones behind. */
  function enforceStreamLimits(userId: string, sessionId: string): void {
    const listeners = [...(byUser.get(userId) ?? [])];
    const own = listeners.filter((listener) => listener.sessionId === sessionId);
    if (own[0] && own.length >= STREAMS.session) removeListener(userId, own[0]);
    else if (listeners.length >= STREAMS.user)
      throw serverBusy(`You are at the limit of ${STREAMS.user} event streams.`);
    else if (count >= STREAMS.all)
      throw serverBusy(`The server is at its limit of ${formatNumber(STREAMS.all)} event streams.`);
  }

  await bus.watch('vault.changed', ({ type, data }) => {
    notify(data.userId, { type, revision: data.revision, vaultId: data.vaultId });
  });
  for (const type of ['alerts.changed', 'account.changed', 'scans.changed', 'sharing.changed'] as const) {
    await bus.watch(type, ({ data }) => {
      notify(data.userId, { type });
    });
  }

  const heartbeat = repeat('Checking event streams', HEARTBEAT_MS, log, async () => {
    const waiting = everyone();
    while (waiting.length > 0) await send(waiting.splice(0, HEARTBEAT_BATCH), ':\n\n');
  });
  const stopReporting = reportStreams(() => [[{ service: 'gateway' }, count]]);
  app.addHook('preClose', async () => {
    stopReporting();
    await heartbeat.stop();
    for (const { stream } of everyone()) stream.end();
  });

  const contract = sessionRoutes.liveEvents;
  app.get(contract.path, { exposeHeadRoute: false, config: { contract } }, (request, reply) => {
    const userId = request.session.access?.userId ?? '';
    const listener = { sessionId: sessionIdOf(request), stream: new PassThrough() };
    enforceStreamLimits(userId, listener.sessionId);
    byUser.set(userId, (byUser.get(userId) ?? new Set<Listener>()).add(listener));
    count++;
    onResponseClosed(reply, () => {
      removeListener(userId, listener);
    });
    write(listener, 'retry: 2000\n\n');
    return reply.type('text/event-stream').header('x-accel-buffering', 'no').send(listener.stream);
  });
}
