import type { Route, SetUpCheck } from '@holdfast/contracts';
import type { FastifyReply } from 'fastify';
import type { Kysely, Transaction } from 'kysely';
import type { Erase } from './erasure.ts';
import type { EventBus } from './events/bus.ts';
import type { Emit } from './events/outbox.ts';
import type { RouteOutput, RouteInput } from './http/add-route.ts';
import type { Caller, Identity } from './identity.ts';
import type { JobKind } from './jobs/kind.ts';
import type { JobQueue } from './jobs/queue.ts';
import type { Repeating } from './repeat.ts';
import type { Resources } from './resources.ts';
import type { Retention } from './retention.ts';

export type Call<R extends Route> = RouteInput<R> & {
  caller: R extends { public: true } | { operator: true } ? Caller | undefined : Caller;
  /** The session that the request came with, even if it is locked. */
  session: Identity['session'];
  /** The address that the request reached the gateway from. */
  address: string;
  /** The master password was proved again just now. For a route that needs that only for some requests. */
  isProved: boolean;
  /** The server is private to its own computer, and this request came from there. */
  isPrivate: boolean;
  /** The caller's session is a bearer token, or will be if this request signs it in. */
  usesToken: boolean;
  /** Where the browser is: at `PUBLIC_URL`, or at localhost on a gateway that serves HTTPS to everyone else. */
  origin: string;
  reply: FastifyReply;
};

export interface ServiceContext<Tables> extends Pick<Resources, 'env' | 'log' | 'secrets' | 'settings'> {
  name: string;
  db: Kysely<Tables>;
  /** A transaction whose events commit with it. Inside it, use `trx` and never `db`. */
  commit: <Result>(work: (trx: Transaction<Tables>, emit: Emit) => Promise<Result>) => Promise<Result>;
  route: <R extends Route>(route: R, handle: (call: Call<R>) => Promise<RouteOutput<R>>) => void;
  consume: EventBus['consume'];
  /** Runs a task when the service is ready, and then every so often. */
  every: (name: string, intervalMs: number, task: () => Promise<unknown>) => Repeating;
  /** Has old and excess rows deleted from time to time. */
  retain: (rules: readonly Retention[]) => void;
  /** Makes every replica a worker for one kind of job. */
  jobs: <Data extends object, UserId extends string | null = string>(
    kind: string,
    definition: JobKind<Tables, Data, UserId>,
  ) => JobQueue<Tables, Data>;
  /** Calls `listener` on this service's `scans.changed` for the user, from any replica. It may miss one. Returns what stops it. */
  watchChanges: (userId: string, listener: () => void) => () => void;
  /** Adds a line to `holdfast doctor`. */
  check: (check: () => SetUpCheck | Promise<SetUpCheck>) => void;
  /** Rows with a `user_id` are erased by themselves, after this has run. It is for files and the like. */
  onErase: (erase: Erase) => void;
}
