import { cancelledError, errorBodySchema, hasCode, HoldfastError } from './errors.ts';
import { LIMITS } from './limits.ts';
import { BYTES_TYPE, RAW_BYTES, type Route, type RouteInput, type RouteResponse } from './route.ts';
import { sleep } from './sleep.ts';

export type Api = <R extends Route>(route: R, input: RouteInput<R>) => Promise<RouteResponse<R>>;

export interface ApiOptions {
  /** Empty for the page's own origin. */
  baseUrl?: string;
  /** Makes requests fail, not reach another account, if someone else has signed in with the same cookies. */
  userId?: string;
  /** How long to wait for an answer, but for transfers. */
  timeoutMs?: number;
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
}

type Values = Record<string, string | number | undefined>;

interface Parts {
  params?: Values;
  query?: Values;
  body?: unknown;
  bytes?: Blob | Uint8Array<ArrayBuffer>;
  signal?: AbortSignal;
}

export const EXPECTED_USER_HEADER = 'x-holdfast-user';

const TIMEOUT_MS = 60_000;
/** A server with no room for a request has done nothing with it, so even a write can be sent again. */
const BUSY_WAITS_MS = [1000, 2000, 4000, 8000, 15_000];

function urlOf(route: Route, params: Values = {}, query: Values = {}): string {
  const path = route.path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) if (value !== undefined) search.set(name, String(value));
  return search.size > 0 ? `${path}?${search.toString()}` : path;
}

/**
 * A typed client. It rejects with the server's code and sentence, or with `unreachable` when what answered was not
 * the API: a proxy's error page says nothing about the session.
 */
export function createApi(options: ApiOptions = {}): Api {
  const { baseUrl = '', userId, fetch = (url: string, init: RequestInit) => globalThis.fetch(url, init) } = options;
  const { timeoutMs = TIMEOUT_MS } = options;
  const once: Api = async <R extends Route>(route: R, input: RouteInput<R>) => {
    const { params, query, body, bytes, signal } = input as Parts;
    if (signal?.aborted) throw cancelledError();
    const givesBytes = route.response === RAW_BYTES;
    const ending = new AbortController();
    const end = () => {
      ending.abort();
    };
    const timer = setTimeout(end, bytes || givesBytes || route.slow ? LIMITS.transferMinutes * 60_000 : timeoutMs);
    signal?.addEventListener('abort', end);
    let response: Response;
    let answer: unknown;
    try {
      response = await fetch(baseUrl + urlOf(route, params, query), {
        method: route.method,
        signal: ending.signal,
        headers: {
          ...(userId && { [EXPECTED_USER_HEADER]: userId }),
          ...(body !== undefined && { 'content-type': 'application/json' }),
          ...(bytes && { 'content-type': BYTES_TYPE }),
        },
        body: bytes ?? JSON.stringify(body),
      });
      const isBytes = givesBytes && response.ok && response.headers.get('content-type') === BYTES_TYPE;
      if (isBytes) return new Uint8Array(await response.arrayBuffer()) as RouteResponse<R>;
      answer = await response.json();
    } catch {
      throw signal?.aborted ? cancelledError() : unreachable();
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
    }
    if (!response.ok) {
      const error = errorBodySchema.safeParse(answer);
      if (!error.success) throw unreachable();
      const { code, message, ...details } = error.data;
      // A stalled link is one that was lost, as far as any caller need know.
      throw new HoldfastError(code === 'too-slow' ? 'unreachable' : code, message, details);
    }
    const parsed = route.response.safeParse(answer);
    if (givesBytes || !parsed.success)
      throw new HoldfastError('bad-answer', 'The server sent an answer that Holdfast cannot use.');
    return parsed.data as RouteResponse<R>;
  };

  return async (route, input) => {
    for (const wait of BUSY_WAITS_MS) {
      try {
        return await once(route, input);
      } catch (error) {
        if (!hasCode(error, 'rate-limited') || error.details.isBusy !== true) throw error;
      }
      await sleep(wait, input.signal);
    }
    return once(route, input);
  };
}

function unreachable(): HoldfastError {
  return new HoldfastError('unreachable', 'The server cannot be reached. Check your connection and try again.');
}
