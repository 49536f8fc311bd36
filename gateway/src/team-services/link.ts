/** What a team's service gets in place of a NATS user and the account service's views. */
import { type DomainEvent, TEAM_ALERT_PREFIX, type teamEventSchema, teamServiceRoutes } from '@holdfast/contracts';
import { addRoute, EXISTING_USERS, IDENTITY_PUBLIC_KEY, type Resources, tooManyAttempts } from '@holdfast/service-kit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import type * as z from 'zod';
import type { Db } from './tables.ts';

const ERASURES_AT_ONCE = 100;
/** An event takes its turn with Holdfast's own alerts, and makes its user's open pages fetch again. */
const EVENTS_PER_MINUTE = { aboutUser: 60, inAll: 1200 };
const DONE = { success: true } as const;

/** It waits for each admitted service, however long that is away. */
export async function queueErasure(db: Db, userId: string): Promise<void> {
  await sql`insert into gateway.team_erasures (service, erased_id)
    select name, ${userId}::uuid from gateway.team_services on conflict do nothing`.execute(db);
}

/** Whatever the service sent, it can raise and clear only alerts of its own kind, and wake only its own workers. */
function inNameOf(service: string, event: z.output<typeof teamEventSchema>): Pick<DomainEvent, 'type' | 'data'> {
  if (event.type === 'scans.changed') return { type: event.type, data: { ...event.data, service } };
  const alerts = event.data.alerts.map((alert) => ({ ...alert, kind: TEAM_ALERT_PREFIX + service, itemId: null }));
  return { type: event.type, data: { ...event.data, alerts } };
}

/** For a request that has passed its schemas. What is refused waits in the service's outbox. */
function createEventLimit(app: FastifyInstance): (request: FastifyRequest) => Promise<void> {
  const serviceOf = ({ params }: FastifyRequest) => (params as { service: string }).service;
  const userOf = ({ body }: FastifyRequest) => (body as { event: { data: { userId: string } } }).event.data.userId;
  const limits = [
    {
      max: EVENTS_PER_MINUTE.aboutUser,
      keyGenerator: (request: FastifyRequest) => `${serviceOf(request)} ${userOf(request)}`,
    },
    { max: EVENTS_PER_MINUTE.inAll, keyGenerator: serviceOf },
  ].map((limit) => app.createRateLimit({ ...limit, timeWindow: '1 minute' }));
  return async (request) => {
    for (const count of limits) {
      const counted = await count(request);
      if (!counted.isAllowed && counted.isExceeded) throw tooManyAttempts(counted.ttlInSeconds);
    }
  };
}

export function addLinkRoutes(app: FastifyInstance, db: Db, { bus, secrets }: Resources): void {
  const identityKey = secrets.read(IDENTITY_PUBLIC_KEY) ?? '';
  const limitEvents = createEventLimit(app);

  addRoute(app, teamServiceRoutes.getAdmission, async ({ params: { service } }) => {
    const [{ prefix }, erasures] = await Promise.all([
      db.selectFrom('team_services').select('prefix').where('name', '=', service).executeTakeFirstOrThrow(),
      db
        .selectFrom('team_erasures')
        .select('erased_id')
        .where('service', '=', service)
        // So that a few which keep failing hold up no others.
        .orderBy(sql`random()`)
        .limit(ERASURES_AT_ONCE)
        .execute(),
    ]);
    return { prefix, identityKey, erasures: erasures.map(({ erased_id }) => erased_id) };
  });

  addRoute(app, teamServiceRoutes.confirmErasure, async ({ params: { service, id } }) => {
    await db.deleteFrom('team_erasures').where('service', '=', service).where('erased_id', '=', id).execute();
    return DONE;
  });

  addRoute(app, teamServiceRoutes.publishTeamEvent, async ({ params: { service }, body: { event } }, request) => {
    await limitEvents(request);
    // A row about a user who does not exist would never be erased.
    const user = await sql`select 1 from ${sql.raw(EXISTING_USERS)} where user_id = ${event.data.userId}`.execute(db);
    if (user.rows.length > 0) await bus.publish({ id: request.id, requestId: request.id, ...inNameOf(service, event) });
    return DONE;
  });
}
