import { ApiError, type Route, type RouteRequest, type RouteResponse, type ServiceName } from '@holdfast/contracts';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { type Kysely, sql, type Transaction } from 'kysely';
import { migrate, type Migrations } from './database/migrate.ts';
import type { EventBus } from './events/bus.ts';
import { commitWithEvents, type Emit, type OutboxTables, startRelay } from './events/outbox.ts';
import { addRoute } from './http/add-route.ts';
import { createApp, REQUEST_ID_HEADER } from './http/create-app.ts';
import { contractOf, routesOwnedBy } from './http/find-route.ts';
import { type Caller, createIdentityVerifier, type Identity, IDENTITY_HEADER } from './identity.ts';
import { repeat, type Repeating } from './repeat.ts';
import type { Resources } from './resources.ts';

export type Call<R extends Route> = RouteRequest<R> & {
  caller: R extends { public: true } ? Caller | undefined : Caller;
  /** The address that the request reached the gateway from. */
  address: string;
  reply: FastifyReply;
};

export interface ServiceContext<Tables> extends Pick<Resources, 'env' | 'log' | 'secrets'> {
  db: Kysely<Tables>;
  /** A transaction whose events commit with it. Inside it, use `trx` and never `db`. */
  commit: <Result>(work: (trx: Transaction<Tables>, emit: Emit) => Promise<Result>) => Promise<Result>;
  route: <R extends Route>(route: R, handle: (call: Call<R>) => Promise<RouteResponse<R>>) => void;
  consume: EventBus['consume'];
  every: (name: string, intervalMs: number, task: () => Promise<unknown>) => void;
}

export interface Service {
  name: ServiceName;
  /** Migrates its schema and builds its app. Events are relayed from when the app is ready until it closes. */
  build(resources: Resources): Promise<FastifyInstance>;
}

export function defineService<Tables>(definition: {
  name: ServiceName;
  migrations: Migrations;
  setUp: (context: ServiceContext<Tables>) => void | Promise<void>;
}): Service {
  const { name, migrations, setUp } = definition;

  async function build({ env, secrets, database, bus, log: processLog }: Resources): Promise<FastifyInstance> {
    await migrate(database, name, migrations);
    const log = processLog.child({ service: name });
    const db = database.schema<Tables>(name);
    const verifier = createIdentityVerifier(secrets, name);
    const isReady = () => sql`select 1`.execute(db).then(verifier.isReady);
    const app = createApp(log, isReady, { requestIdHeader: REQUEST_ID_HEADER });
    const timers: Repeating[] = [];
    let relay: Repeating | undefined;

    function admit(request: FastifyRequest): Identity {
      const identity = verifier.verify(request.headers[IDENTITY_HEADER]);
      if (!identity) throw new ApiError('untrusted-caller');
      if (!identity.caller && !contractOf(request).public) throw new ApiError('signed-out');
      return identity;
    }

    app.decorateRequest('identity');
    app.addHook('onRequest', async (request) => {
      if (request.routeOptions.url?.startsWith('/api/')) request.setDecorator('identity', admit(request));
    });
    app.addHook('onReady', () => {
      relay = startRelay(database.schema<OutboxTables>(name), bus, log);
    });
    app.addHook('onClose', () => Promise.all([relay, ...timers].map(async (timer) => timer?.stop())));

    await setUp({
      env,
      log,
      secrets,
      db,
      commit: (work) => commitWithEvents(db, work, () => relay?.wake()),
      route<R extends Route>(route: R, handle: (call: Call<R>) => Promise<RouteResponse<R>>) {
        addRoute(app, route, (input, request, reply) => {
          const { caller, address } = request.getDecorator<Identity>('identity');
          return handle({ ...input, caller, address, reply } as Call<R>);
        });
      },
      consume: (consumer, type, handle) => bus.consume(`${name}_${consumer}`, type, handle),
      every: (what, intervalMs, task) => void timers.push(repeat(what, intervalMs, log, task)),
    });
    const missing = routesOwnedBy(name).find(({ method, path }) => !app.hasRoute({ method, url: path }));
    if (missing) throw new Error(`The ${name} service has no handler for ${missing.method} ${missing.path}`);
    return app;
  }

  return { name, build };
}
