import { PassThrough } from 'node:stream';
import { type LiveEvent, planAllows, sessionRoutes } from '@holdfast/contracts';
import { type EventBus, levelMetric, type Log, repeat } from '@holdfast/service-kit';
import type { FastifyInstance } from 'fastify';
import type { SessionTable } from './sessions/session-table.ts';

const HEARTBEAT_MS = 25_000;
const HEARTBEAT_BATCH = 500;
const STREAMS_PER_USER = 100;
const reportStreams = levelMetric('holdfast_event_streams', 'Open event streams', ['service']);

interface Listener {
  sessionId: string;
  stream: PassThrough;
}

/** Events are hints to sync. One that is missed costs only time, so none is stored or replayed. */
export async function serveLiveEvents(app: FastifyInstance, table: SessionTable, bus: EventBus, log: Log) {
  const byUser = new Map<string, Set<Listener>>();
  const everyone = () => [...byUser.values()].flatMap((listeners) => [...listeners]);

  function write({ stream }: Listener, text: string): void {
    // A client that has stopped reading is dropped, not buffered for.
    if (stream.writable && !stream.write(text)) stream.destroy();
  }

  /** The session is checked each time: it may have been locked or revoked since the stream began. */
  async function send(listener: Listener, event: LiveEvent): Promise<void> {
    const access = await table.find(listener.sessionId);
    if (!access?.resumeKey) listener.stream.end();
    else if (event.type !== 'vault.changed' || planAllows(access.plan, 'live-sync'))
      write(listener, `data: ${JSON.stringify(event)}\n\n`);
  }

  function tell(userId: string, event: LiveEvent): void {
    for (const listener of byUser.get(userId) ?? []) send(listener, event).catch(() => listener.stream.end());
  }

  await bus.watch('vault.changed', ({ type, data }) => {
    tell(data.userId, { type, revision: data.revision });
  });
  for (const type of ['alerts.changed', 'account.changed', 'scans.changed'] as const) {
    await bus.watch(type, ({ data }) => {
      tell(data.userId, { type });
    });
  }

  const heartbeat = repeat('Checking event streams', HEARTBEAT_MS, log, async () => {
    const waiting = everyone();
    while (waiting.length > 0) {
      const batch = waiting.splice(0, HEARTBEAT_BATCH);
      const unlocked = await table.unlockedAmong(batch.map(({ sessionId }) => sessionId));
      for (const listener of batch) {
        if (unlocked.has(listener.sessionId)) write(listener, ':\n\n');
        else listener.stream.end();
      }
    }
  });
  const stopReporting = reportStreams(() => [[{ service: 'gateway' }, everyone().length]]);
  app.addHook('preClose', async () => {
    stopReporting();
    await heartbeat.stop();
    for (const { stream } of everyone()) stream.end();
  });

  app.get(sessionRoutes.liveEvents.path, { exposeHeadRoute: false }, ({ session }, reply) => {
    const userId = session.access?.userId ?? '';
    const listener = { sessionId: session.sessionId, stream: new PassThrough() };
    const listeners = byUser.get(userId) ?? new Set();
    byUser.set(userId, listeners.add(listener));
    if (listeners.size > STREAMS_PER_USER) [...listeners][0]?.stream.destroy();
    listener.stream.on('close', () => {
      listeners.delete(listener);
      if (listeners.size === 0) byUser.delete(userId);
    });
    write(listener, 'retry: 2000\n\n');
    return reply.type('text/event-stream').header('x-accel-buffering', 'no').send(listener.stream);
  });
}
