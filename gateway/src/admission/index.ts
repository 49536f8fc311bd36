/** Keeps one caller from taking the memory, or the concurrency, that the others need. */
import { ApiError, BYTES_TYPE, isOwnService, LIMITS, RAW_BYTES } from '@holdfast/contracts';
import { bodyLimitOf, bodySizeOf, contractOf, createBudget, type Lease } from '@holdfast/service-kit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { clientAddress } from '../client-address.ts';
import { limitIdleConnections } from './connections.ts';
import { guardedBody } from './guarded-body.ts';
import { createThrottle } from './throttle.ts';
import { createConcurrencyLimit } from './concurrency-limit.ts';
import { onResponseClosed } from './on-response-closed.ts';

const MiB = 1024 * 1024;
const USERS = { what: 'requests', totalBytes: 64 * MiB, shareBytes: 32 * MiB, shareCount: 256 };
/** Apart, since anyone with many addresses could otherwise crowd out the users. */
const ANONYMOUS = { what: 'requests', totalBytes: 32 * MiB, shareBytes: 8 * MiB, shareCount: 256 };
/** Apart too, so that no request cuts off a download that is merely slow. */
const RESPONSES = { what: 'large answers', totalBytes: 96 * MiB, shareBytes: 32 * MiB, shareCount: 256 };
const CONCURRENCY_PER_ROUTE = 4;
/** JSON costs time on the thread that everyone shares. An import of 100,000 logins goes slower than this. */
const JSON_RATE_PER_ROUTE = { bytesPerSecond: 8 * MiB, burstBytes: 48 * MiB };
const IDLE_CONNECTIONS = 4096;
/** Far longer than a body may stall: buffers on the way hide a slow reader's progress. */
const IDLE_SOCKET_MS = 120_000;
/** What a download of unknown length holds at a time, roughly. */
const STREAMED_RESPONSE_BYTES = 8 * MiB;

const requestAborted = () => new ApiError('invalid-request', 'The request was cut off.');

/** The guard has checked any token by now. */
function callerOf(request: FastifyRequest): string | undefined {
  const { operator, serviceToken } = contractOf(request);
  if (serviceToken) return `service ${(request.params as { service: string }).service}`;
  return operator ? 'operator' : request.session.access?.userId;
}

/** The team's service that a request is for, or from. */
function teamOf(request: FastifyRequest): string | undefined {
  const { owner, serviceToken } = contractOf(request);
  if (serviceToken) return (request.params as { service: string }).service;
  return owner === 'gateway' || isOwnService(owner) ? undefined : owner;
}

const createBudgets = () => ({
  users: createBudget(USERS),
  anonymous: createBudget(ANONYMOUS),
  responses: createBudget(RESPONSES),
});

export interface Admission {
  /** Waits until the caller has few others under way on this route, so that a burst queues behind itself. */
  runQueued<Result>(request: FastifyRequest, work: () => Promise<Result>): Promise<Result>;
  /** Counts a read's response against its budget until its caller has taken it, or throws. A write has been made by now, so it never does. */
  admitResponse(reply: FastifyReply, length: number | undefined): void;
}

interface Admitted {
  holder: string;
  /** The holder and the route. */
  queueKey: string;
  lease: Lease;
  /** Its memory is held until this settles, even if the caller has left. */
  work?: Promise<unknown>;
}

/** Its hook runs after those that check who is asking, so that a refused anonymous caller holds nothing. */
export function useAdmission(api: FastifyInstance): Admission {
  const budgetsByTeam = new Map<string | undefined, ReturnType<typeof createBudgets>>();
  const limitConcurrency = createConcurrencyLimit(CONCURRENCY_PER_ROUTE);
  const throttle = createThrottle(JSON_RATE_PER_ROUTE);
  const admittedOf = (request: FastifyRequest) => request.getDecorator<Admitted>('admitted');

  /** Each team's service has its own, since one that hangs fills them with leases that cannot be evicted. */
  function budgetsOf(request: FastifyRequest) {
    const team = teamOf(request);
    const budgets = budgetsByTeam.get(team) ?? createBudgets();
    budgetsByTeam.set(team, budgets);
    return budgets;
  }

  function admit(request: FastifyRequest, reply: FastifyReply, size: number): Lease {
    const { method, path } = contractOf(request);
    const user = callerOf(request);
    const holder = user ?? clientAddress(request.ip);
    const lease = budgetsOf(request)[user ? 'users' : 'anonymous'](holder, size);
    const admitted: Admitted = { holder, queueKey: `${holder} ${method} ${path}`, lease };
    request.setDecorator('admitted', admitted);
    onResponseClosed(reply, () => void Promise.allSettled([admitted.work]).then(lease.release));
    return lease;
  }

  api.server.setTimeout(IDLE_SOCKET_MS);
  limitIdleConnections(api.server, IDLE_CONNECTIONS);
  api.decorateRequest('admitted');
  api.addHook('preParsing', async (request, reply, source) => {
    const { method, stream, slow, takesBytes, owner } = contractOf(request);
    if (stream) return source;
    if (slow) reply.raw.setTimeout(LIMITS.transferMinutes * 60_000);
    const size = method === 'GET' ? 0 : bodySizeOf(request);
    // As JSON, it would be parsed under a limit that is meant for files.
    if (size > 0 && takesBytes && request.mediaType !== BYTES_TYPE)
      throw new ApiError('unsupported-media-type', `Send the body as ${BYTES_TYPE}.`);
    // Such a body has had its last event, so its reader would wait for ever.
    if (size > 0 && request.raw.destroyed) throw requestAborted();
    // An upload only passes through here, and its service counts it. A body past its limit is refused unread.
    const passesThrough = takesBytes && owner !== 'gateway';
    const lease = admit(request, reply, passesThrough || size > bodyLimitOf(request) ? 0 : size);
    if (size === 0) return source;
    const body = guardedBody(request);
    lease.evict = (refusal) => body.destroy(refusal);
    return body.once('end', () => (lease.evict = undefined));
  });

  return {
    runQueued<Result>(request: FastifyRequest, work: () => Promise<Result>) {
      if (contractOf(request).takesBytes) return work();
      const admitted = admittedOf(request);
      return new Promise<Result>((resolve, reject) => {
        let isEvicted = false;
        admitted.lease.evict = (refusal) => {
          [isEvicted, request.body] = [true, undefined];
          reject(refusal);
        };
        admitted.work = limitConcurrency(admitted.queueKey, async () => {
          if (request.method === 'GET' && request.raw.socket.destroyed) admitted.lease.evict?.(requestAborted());
          if (!isEvicted)
            await throttle.wait(admitted.queueKey, request.body instanceof Buffer ? request.body.length : 0);
          admitted.lease.evict = undefined;
          if (!isEvicted) await work().then(resolve, reject);
        });
      });
    },

    admitResponse(reply, length = STREAMED_RESPONSE_BYTES) {
      const { method, response } = contractOf(reply.request);
      const { holder, queueKey } = admittedOf(reply.request);
      // The length is only what the service declares.
      if (response !== RAW_BYTES) throttle.charge(queueKey, Math.min(length, RESPONSES.totalBytes));
      if (method !== 'GET' && response !== RAW_BYTES) return;
      const lease = budgetsOf(reply.request).responses(holder, length);
      lease.evict = () => reply.request.raw.socket.destroy();
      onResponseClosed(reply, lease.release);
    },
  };
}
