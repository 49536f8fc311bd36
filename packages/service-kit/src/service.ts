import { EventEmitter } from 'node:events';
import {
  ApiError,
  isOwnService,
  type Route,
  serviceNameSchema,
  type SetUpCheck,
  workRoutesOf,
} from '@holdfast/contracts';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import { measureBacklog, addBacklogRoutes } from './backlog.ts';
import type { Call, ServiceContext } from './context.ts';
import { kitMigrations, outboxMigration } from './database/kit-migrations.ts';
import { migrateSchema, type Migrations, type SchemaPlan } from './database/migrate.ts';
import { consumeErasures, EXISTING_USERS, openErasure } from './erasure.ts';
import { requirePublisher, subscriberOf } from './events/access.ts';
import { commitWithEvents, type OutboxTables, type Relay, startRelay } from './events/outbox.ts';
import { addRoute, type RouteOutput } from './http/add-route.ts';
import { acceptBytes } from './http/bytes.ts';
import { createApp, REQUEST_ID_HEADER } from './http/create-app.ts';
import { contractOf } from './http/contract.ts';
import { GUARDS_HEADER, guardsOf, publishRouteTable, type Routes, routesOwnedBy } from './http/route-table.ts';
import { withUploadBudget } from './http/uploads.ts';
import { createIdentityVerifier, type Identity, IDENTITY_HEADER } from './identity.ts';
import { openQueue } from './jobs/queue.ts';
import { repeat } from './repeat.ts';
import { withRequestId } from './request-id.ts';
import type { Resources } from './resources.ts';
import { prune, PRUNING_MS, type Retention } from './retention.ts';
import { unlessDiskFull } from './disk-space/unless-disk-full.ts';

export interface Service {
  name: string;
  routes: Routes;
  plan: SchemaPlan;
  /** Migrates its schema and builds its app. Events are relayed from when the app is ready until it closes. */
  build(resources: Resources): Promise<FastifyInstance>;
}

/** The prefix keeps a team's schema clear of SQL's keywords, and of any service that Holdfast adds later. */
export const schemaOf = (service: string) => `${isOwnService(service) ? '' : 'team_'}${service.replaceAll('-', '_')}`;

export function defineService<Tables>(definition: {
  name: string;
  /** Sets of routes, of which it serves and publishes those that it owns. */
  routes: readonly Routes[];
  migrations: Migrations;
  reads?: SchemaPlan['reads'];
  setUp: (context: ServiceContext<Tables>) => void | Promise<void>;
}): Service {
  const { migrations, setUp } = definition;
  const name = serviceNameSchema.parse(definition.name);
  const isOwn = isOwnService(name);
  const routes = routesOwnedBy(name, definition.routes);
  const workRoutes = Object.entries(workRoutesOf(name)).map(([id, route]) => [`${id}-${name}`, route] as const);
  const table: Routes = { ...routes, ...Object.fromEntries(workRoutes) };
  const reads = isOwn ? [EXISTING_USERS, ...(definition.reads ?? [])] : [];
  const schema = schemaOf(name);
  const plan = {
    schema,
    reads,
    migrationsByTable: {
      kysely_migration: migrations,
      kit_migration: { ...(!isOwn && outboxMigration(schema)), ...kitMigrations(schema) },
    },
  };

  async function build({
    env,
    settings,
    secrets,
    database,
    bus,
    log: processLog,
  }: Resources): Promise<FastifyInstance> {
    await migrateSchema(database, plan);
    // A restore can bring an erased account back while a team's database stays as it is. It also replaces the token.
    const erasure = openErasure(database, schema, isOwn ? undefined : env.HOLDFAST_SERVICE_TOKEN);
    const log = processLog.child({ service: name });
    const db = database.schema<Tables>(schema);
    const verifier = createIdentityVerifier(secrets, name);
    const isReady = () => sql`select 1`.execute(db).then(verifier.isReady);
    const app = createApp(log, isReady, { requestIdHeader: REQUEST_ID_HEADER });
    const retention: Retention[] = [
      { table: `${schema}.jobs`, where: sql`state = 'failed'`, by: 'failed_at', days: 30 },
    ];
    const timers = [repeat('Pruning', PRUNING_MS, log, () => prune(db, retention))];
    const queues: Omit<ReturnType<typeof openQueue>, 'add' | 'addAll'>[] = [];
    const changesByUser = new EventEmitter().setMaxListeners(0);
    const checks: (() => SetUpCheck | Promise<SetUpCheck>)[] = [];
    let relay: Relay | undefined;
    let stopMeasuring: (() => void) | undefined;
    const commit: ServiceContext<Tables>['commit'] = (work) =>
      commitWithEvents(
        db,
        (trx, emit) =>
          work(trx, (type, data) => {
            requirePublisher(name, type, data);
            emit(type, data);
          }),
        (isUrgent) => relay?.onStored(isUrgent),
      );
    const subscriber = subscriberOf(name, bus);
    const isDiskFull = () => database.diskGuard?.state() === 'full';

    function authenticate(request: FastifyRequest): Identity {
      const identity = verifier.verify(request.headers[IDENTITY_HEADER]);
      if (!identity) throw new ApiError('untrusted-caller');
      const route = contractOf(request);
      const applied = request.headers[GUARDS_HEADER];
      if (applied !== undefined && applied !== guardsOf(route))
        throw new ApiError('unavailable', undefined, { service: name });
      if (route.operator && !identity.operator) throw new ApiError('operator-only');
      if (!identity.caller && !route.public && !route.operator) throw new ApiError('signed-out');
      return identity;
    }

    acceptBytes(app);
    app.decorateRequest('identity');
    app.addHook('onRequest', async (request) => {
      if (request.routeOptions.url?.startsWith('/api/')) request.setDecorator('identity', authenticate(request));
    });
    app.addHook('onReady', () => {
      relay = startRelay(database.schema<OutboxTables>(schema), bus, log);
      stopMeasuring = measureBacklog(
        name,
        database.schema(schema),
        queues.map(({ kind }) => kind),
      );
      for (const queue of queues) queue.start();
      for (const timer of timers) timer.wake();
    });
    app.addHook('onClose', async () => {
      stopMeasuring?.();
      await Promise.all([relay, ...timers, ...queues].map(async (timer) => timer?.stop()));
    });

    function route<R extends Route>(contract: R, handle: (call: Call<R>) => Promise<RouteOutput<R>>): void {
      if (!Object.values(table).some(({ method, path }) => method === contract.method && path === contract.path))
        throw new Error(`${contract.method} ${contract.path} is not among the routes that ${name} owns`);
      addRoute(app, contract, (input, request, reply) => {
        const {
          caller,
          session,
          address,
          isProved = false,
          isPrivate = false,
          usesToken = false,
          localOrigin: origin = settings.publicUrl,
        } = request.getDecorator<Identity>('identity');
        const call = { caller, session, address, isProved, isPrivate, usesToken, origin, reply, ...input };
        const answer = () =>
          unlessDiskFull(database.diskGuard, contract, request, () =>
            withRequestId(request.id, () => handle(call as Call<R>)),
          );
        return contract.takesBytes ? withUploadBudget(caller?.userId ?? address, request, answer) : answer();
      });
    }

    function wakeQueues(): void {
      for (const queue of queues) queue.wake();
    }

    addBacklogRoutes(name, database.schema(schema), route, wakeQueues);
    route(workRoutesOf(name).getChecks, () => Promise.all(checks.map(async (check) => check())));

    await setUp({
      env,
      settings,
      log,
      secrets,
      db,
      name,
      commit,
      route,
      consume: (consumer, type, handle) =>
        subscriber.consume(consumer, type, (event) =>
          withRequestId(event.requestId, async () => {
            await erasure.unlessErased(event.data.userId, () => handle(event));
            log.debug({ type, consumer }, 'An event is handled');
          }),
        ),
      every(what, intervalMs, task) {
        const timer = repeat(what, intervalMs, log, task);
        timers.push(timer);
        return timer;
      },
      retain: (rules) => void retention.push(...rules),
      jobs(kind, jobKind) {
        const queue = openQueue({ service: name, schema, db, log, commit, isDiskFull, erasure }, kind, jobKind);
        queues.push(queue);
        return queue;
      },
      watchChanges(userId, listener) {
        changesByUser.on(userId, listener);
        return () => void changesByUser.off(userId, listener);
      },
      check: (check) => void checks.push(check),
      onErase: erasure.addHook,
    });
    // After `setUp`: an erasure that is waiting on the bus arrives at once, and must find the service's hooks.
    if (isOwn) await consumeErasures(subscriber, database.schema(schema), log, (userId) => erasure.erase(userId));
    // The gateway has seen that the account is gone.
    else await subscriber.consume('erasure', 'account.erased', ({ data }) => erasure.erase(data.userId));
    await subscriber.watch('scans.changed', ({ data }) => {
      if (data.service !== name) return;
      changesByUser.emit(data.userId);
      queues.find(({ kind }) => kind === data.dueKind)?.wake();
    });
    const missing = Object.values(table).find(({ method, path }) => !app.hasRoute({ method, url: path }));
    if (missing) throw new Error(`The ${name} service has no handler for ${missing.method} ${missing.path}`);
    publishRouteTable(app, name, table);
    return app;
  }

  return { name, routes, plan, build };
}
