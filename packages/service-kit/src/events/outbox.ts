import { setTimeout as sleep } from 'node:timers/promises';
import type { DomainEvent, EventData, EventType } from '@holdfast/contracts';
import { type Generated, type Kysely, sql, type Transaction } from 'kysely';
import { PREPARED } from '../database/prepared.ts';
import type { Log } from '../log.ts';
import { repeat, type Repeating } from '../repeat.ts';
import { currentRequestId } from '../request-id.ts';
import type { EventBus } from './bus.ts';

/** Each service that publishes has this table in its own schema. */
export interface OutboxTables {
  outbox: {
    position: Generated<number>;
    id: Generated<string>;
    type: EventType;
    data: DomainEvent['data'];
    attempts: Generated<number>;
    due_at: Generated<Date>;
    created_at: Generated<Date>;
    request_id: string | null;
  };
}

export type Emit = <T extends EventType>(type: T, data: EventData<T>) => void;

const BATCH = 100;
const POLL_MS = 1000;
const LINGER_MS = 100;
/** After a run with so many events, the next waits a moment to gather more, since each run costs two commits. */
const BUSY = { events: 4, pauseMs: 25 };

type NewEvent = Pick<DomainEvent, 'type' | 'data'> & { request_id?: string };

/** `scans.changed` only says to look again, so one of each is enough for a transaction. */
function withoutRepeatedHints(events: NewEvent[]): NewEvent[] {
  const keyed = events.map(
    (event) => [event.type === 'scans.changed' ? JSON.stringify(event.data) : event, event] as const,
  );
  return [...new Map(keyed).values()];
}

/** One that only refreshes pages can wait a moment, and go with the next ones. */
const isUrgent = ({ type, data }: NewEvent) => type !== 'scans.changed' || 'dueKind' in data;

function storeEvents(trx: Kysely<OutboxTables>, events: NewEvent[]) {
  return trx
    .insertInto('outbox')
    .columns(['type', 'data', 'request_id'])
    .expression(
      sql`select type, data, request_id
      from jsonb_to_recordset(${JSON.stringify(events)}::text::jsonb) as event (type text, data jsonb, request_id text)`,
    )
    .modifyEnd(PREPARED)
    .execute();
}

/** Runs `work` in a transaction that also stores the events that it emits: both commit, or neither. */
export async function commitWithEvents<Tables, Result>(
  db: Kysely<Tables>,
  work: (trx: Transaction<Tables>, emit: Emit) => Promise<Result>,
  onStored?: (isUrgent: boolean) => void,
): Promise<Result> {
  const events: NewEvent[] = [];
  const committed = await db.transaction().execute(async (trx) => {
    const result = await work(trx, (type, data) => events.push({ type, data, request_id: currentRequestId() }));
    if (events.length > 0) await storeEvents(trx as unknown as Kysely<OutboxTables>, withoutRepeatedHints(events));
    return result;
  });
  if (events.length > 0) onStored?.(events.some(isUrgent));
  return committed;
}

/** Putting `due_at` off both keeps other replicas away and schedules the retry, should this process die. */
function compileClaim(db: Kysely<OutboxTables>) {
  const due = db
    .selectFrom('outbox')
    .select('position')
    .where('due_at', '<=', sql<Date>`now()`)
    .orderBy('position')
    .limit(sql.lit(BATCH))
    .forUpdate()
    .skipLocked();
  return db
    .updateTable('outbox')
    .set({ attempts: sql`attempts + 1`, due_at: sql`now() + least(2 + attempts * 2, 60) * interval '1 second'` })
    .where('position', '=', sql<number>`any(array${due})`)
    .returning(['position', 'id', 'type', 'data', 'request_id'])
    .modifyEnd(PREPARED)
    .compile();
}

function deleteEvents(db: Kysely<OutboxTables>, positions: number[]) {
  return db
    .deleteFrom('outbox')
    .where(sql<boolean>`position = any(${positions}::bigint[])`)
    .modifyEnd(PREPARED)
    .execute();
}

export interface Relay extends Repeating {
  onStored(isUrgent: boolean): void;
}

/** Delivers at least once. An event that keeps failing is retried for ever, and holds up no other. */
export function startRelay(db: Kysely<OutboxTables>, bus: EventBus, log: Log): Relay {
  const claim = compileClaim(db);
  const relay = repeat('Relaying events', POLL_MS, log, async () => {
    const claimed = (await db.executeQuery(claim)).rows.sort((a, b) => a.position - b.position);
    const results = await Promise.allSettled(
      claimed.map(({ id, type, data, request_id }) =>
        bus.publish({ id, type, data, requestId: request_id ?? undefined }),
      ),
    );
    const sent = claimed.filter((_, index) => results[index]?.status === 'fulfilled').map(({ position }) => position);
    if (sent.length > 0) await deleteEvents(db, sent);
    const failure = results.find((result) => result.status === 'rejected');
    if (failure) log.warn({ err: failure.reason as unknown }, 'Events could not be delivered, and wait in the outbox');
    else if (claimed.length === BATCH) relay.wake();
    else if (claimed.length >= BUSY.events) await sleep(BUSY.pauseMs);
  });
  relay.wake();
  let lingering: NodeJS.Timeout | undefined;
  function wake(): void {
    clearTimeout(lingering);
    lingering = undefined;
    relay.wake();
  }
  return {
    ...relay,
    onStored(isUrgent) {
      if (isUrgent) wake();
      else lingering ??= setTimeout(wake, LINGER_MS).unref();
    },
  };
}
