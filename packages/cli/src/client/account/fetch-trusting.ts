import { Agent, fetch } from 'undici';

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

/** A fetch that trusts only this authority. Node's own cannot be given one. */
export function fetchTrusting(ca: string): Fetch {
  const dispatcher = new Agent({ connect: { ca } });
  // undici's types differ from Node's copy of them.
  const send = fetch as unknown as (url: string, init: object) => Promise<Response>;
  return (url, init) => send(url, { ...init, headers: [...new Headers(init.headers)], dispatcher });
}
