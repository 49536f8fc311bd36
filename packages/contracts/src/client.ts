import { errorBodySchema, HoldfastError } from './errors.ts';
import type { Route, RouteInput, RouteResponse } from './route.ts';

export type Api = <R extends Route>(route: R, input: RouteInput<R>) => Promise<RouteResponse<R>>;

export interface ApiOptions {
  /** Empty for the page's own origin. */
  baseUrl?: string;
  /** Makes requests fail, not reach another account, if someone else has signed in with the same cookies. */
  userId?: string;
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
}

type Values = Record<string, string | number | undefined>;

export const EXPECTED_USER_HEADER = 'x-holdfast-user';

const TIMEOUT_MS = 60_000;

function addressOf(route: Route, params: Values = {}, query: Values = {}): string {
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
  return async <R extends Route>(route: R, input: RouteInput<R>) => {
    const { params, query, body } = input as { params?: Values; query?: Values; body?: unknown };
    let response: Response;
    let answer: unknown;
    try {
      response = await fetch(baseUrl + addressOf(route, params, query), {
        method: route.method,
        signal: AbortSignal.timeout(TIMEOUT_MS),
        headers: {
          ...(userId && { [EXPECTED_USER_HEADER]: userId }),
          ...(body !== undefined && { 'content-type': 'application/json' }),
        },
        body: JSON.stringify(body),
      });
      answer = await response.json();
    } catch {
      throw unreachable();
    }
    if (!response.ok) {
      const error = errorBodySchema.safeParse(answer);
      if (!error.success) throw unreachable();
      const { code, message, ...details } = error.data;
      throw new HoldfastError(code, message, details);
    }
    const parsed = route.response.safeParse(answer);
    if (!parsed.success) throw new HoldfastError('bad-answer', 'The server sent an answer that Holdfast cannot use.');
    return parsed.data as RouteResponse<R>;
  };
}

function unreachable(): HoldfastError {
  return new HoldfastError('unreachable', 'The server cannot be reached. Check your connection and try again.');
}
