/** Talks to a server with a session token in place of a cookie, as the browser extension does. */
import { type ApiOptions, createApi, NO_SESSION_TOKEN, SESSION_TOKEN_HEADER, sleep } from '@holdfast/contracts';
import { createParser } from 'eventsource-parser';
import type { ClientOptions, Events, StreamListener } from './adapters.ts';

type Fetch = NonNullable<ApiOptions['fetch']>;

const FIRST_RETRY_MS = 1000;
const MAX_RETRY_MS = 15_000;
/** The server writes every 25 seconds. A connection that died in the computer's sleep gives no other sign. */
const SILENCE_MS = 60_000;

/** Resolves to false if the server refused the stream, and otherwise when it has ended. */
async function readStream(open: (signal: AbortSignal) => Promise<Response>, listener: StreamListener) {
  const ending = new AbortController();
  const end = () => {
    ending.abort();
  };
  let watchdog = setTimeout(end, SILENCE_MS);
  try {
    const { ok, headers, body } = await open(ending.signal);
    if (!ok || !body || !headers.get('content-type')?.startsWith('text/event-stream')) return false;
    listener.onOpen();
    const parser = createParser({
      onEvent({ data }) {
        listener.onMessage(data);
      },
    });
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(end, SILENCE_MS);
      parser.feed(read.value);
    }
    return true;
  } finally {
    clearTimeout(watchdog);
    end();
  }
}

/** As `EventSource`, which cannot send a header: it reconnects by itself, unless the server refuses. */
function streamOver(send: Fetch, url: string, listener: StreamListener): () => void {
  const closing = new AbortController();
  const isOpen = () => !closing.signal.aborted;
  const open = (signal: AbortSignal) => send(url, { signal: AbortSignal.any([signal, closing.signal]) });

  async function follow(): Promise<void> {
    let failures = 0;
    const onOpen = () => {
      failures = 0;
      listener.onOpen();
    };
    while (isOpen()) {
      const mayRetry = await readStream(open, { ...listener, onOpen }).catch(() => true);
      if (isOpen()) listener.onError(!mayRetry);
      if (!mayRetry) return;
      await sleep(Math.min(FIRST_RETRY_MS * 2 ** failures++, MAX_RETRY_MS), closing.signal);
    }
  }

  // The wait between two tries rejects when the stream is closed.
  follow().catch(() => undefined);
  return () => {
    closing.abort();
  };
}

/** `server` is an origin. A sign-in replaces `token`, which the caller keeps for the next client. */
export function createTokenSession(server: string, token?: string, fetch: Fetch = globalThis.fetch) {
  const send: Fetch = async (url, init) => {
    const headers = new Headers(init.headers);
    headers.set('authorization', `Bearer ${token ?? NO_SESSION_TOKEN}`);
    // A browser would add the web app's cookie, and a redirect could take a request's body to another host.
    const options = { credentials: 'omit', redirect: 'error', cache: 'no-store' } as const;
    const response = await fetch(url, { ...init, ...options, headers });
    token = response.headers.get(SESSION_TOKEN_HEADER) ?? token;
    return response;
  };
  const api: ClientOptions['api'] = (options) => createApi({ ...options, baseUrl: server, fetch: send });
  const openStream: Events['openStream'] = (path, listener) => streamOver(send, server + path, listener);
  return {
    api,
    openStream,
    get token(): string | undefined {
      return token;
    },
  };
}

export type TokenSession = ReturnType<typeof createTokenSession>;
