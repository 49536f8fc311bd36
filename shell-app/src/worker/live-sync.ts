import { liveEventSchema, sessionRoutes } from '@holdfast/contracts';
import type { SyncEngine } from '@holdfast/vault-core';

const RECONNECT_MS = 5000;

function listen(engine: SyncEngine): void {
  const events = new EventSource(sessionRoutes.liveEvents.path);
  // Whatever happened while the stream was down was missed.
  events.onopen = () => void engine.sync();
  events.onmessage = ({ data }: MessageEvent<string>) => {
    const event = liveEventSchema.safeParse(JSON.parse(data)).data;
    if (event && event.revision !== engine.status.revision) void engine.sync();
  };
  events.onerror = () => {
    // The server ends the stream of a session that was locked or revoked, and a sync finds that out.
    void engine.sync();
    if (events.readyState === EventSource.CLOSED) setTimeout(listen, RECONNECT_MS, engine);
  };
}

/** One tab holds the stream for all, or a few tabs would use up the browser's connections. It ends with the worker. */
export function startLiveSync(vaultId: string, engine: SyncEngine): void {
  void navigator.locks.request(`holdfast-live-${vaultId}`, () => {
    listen(engine);
    return new Promise(() => undefined);
  });
}
