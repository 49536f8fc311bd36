import { liveEventSchema, sessionRoutes } from '@holdfast/contracts';
import type { SyncEngine } from '@holdfast/vault-core';

const RECONNECT_MS = 5000;

const NEWS = { 'alerts.changed': 'alerts', 'account.changed': 'account', 'scans.changed': 'scans' } as const;

type OnChange = (change: (typeof NEWS)[keyof typeof NEWS]) => void;

/** The event may be this browser's own write, heard of before its answer. */
async function catchUp(engine: SyncEngine, revision: number): Promise<void> {
  await engine.store.exclusively('sync', () => engine.refresh());
  if (revision !== engine.status.revision) await engine.sync();
}

function listen(engine: SyncEngine, onChange: OnChange): void {
  const events = new EventSource(sessionRoutes.liveEvents.path);
  // Whatever happened while the stream was down was missed.
  events.onopen = () => {
    for (const change of Object.values(NEWS)) onChange(change);
    void engine.sync();
  };
  events.onmessage = ({ data }: MessageEvent<string>) => {
    const event = liveEventSchema.safeParse(JSON.parse(data)).data;
    if (event?.type === 'vault.changed') void catchUp(engine, event.revision);
    else if (event) onChange(NEWS[event.type]);
  };
  events.onerror = () => {
    // The server ends the stream of a session that was locked or revoked, and a sync finds that out.
    void engine.sync();
    if (events.readyState === EventSource.CLOSED) setTimeout(listen, RECONNECT_MS, engine, onChange);
  };
}

/** One tab holds the stream for all, or a few tabs would use up the browser's connections. It ends with the worker. */
export function startLiveSync(engine: SyncEngine, onChange: OnChange): void {
  void navigator.locks.request(`holdfast-live-${engine.keys.vaultId}`, () => {
    listen(engine, onChange);
    return new Promise(() => undefined);
  });
}
