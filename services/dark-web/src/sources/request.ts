import * as z from 'zod';
import { SourceFailure } from './source.ts';

export const TIMEOUT_MS = 3000;
const MAX_BYTES = 8 * 1024 * 1024;
const [USUAL_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS] = [60, 24 * 3600];

export interface Reply {
  /** The name of who sent it, for messages. */
  from: string;
  status: number;
  headers: Headers;
  text: string;
}

/** A source's text, on one line and fit to store. */
export const sourceText = z.string().transform((text) =>
  text
    .slice(0, 200)
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu, ' ')
    .trim(),
);

async function readText(from: string, { body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new SourceFailure(`${from} sent an answer that is too large.`);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** A redirect is not followed, since it would take the key and the address to a host that no one chose. */
export async function request(
  from: string,
  url: string,
  signal: AbortSignal,
  headers: Record<string, string> = {},
): Promise<Reply> {
  try {
    const response = await fetch(url, {
      signal,
      redirect: 'manual',
      headers: { 'user-agent': 'Holdfast-Password-Manager', accept: 'application/json', ...headers },
    });
    return { from, status: response.status, headers: response.headers, text: await readText(from, response) };
  } catch (error) {
    if (error instanceof SourceFailure) throw error;
    throw new SourceFailure(signal.aborted ? `${from} did not answer in time.` : `${from} could not be reached.`);
  }
}

function retryAfter({ headers }: Reply): number | undefined {
  const text = headers.get('retry-after') ?? '';
  const seconds = /^[\d.]+$/.test(text) ? Number(text) : (Date.parse(text) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.min(Math.max(seconds, 1), LONGEST_PAUSE_SECONDS);
}

/** For a status that has no meaning of its own to the source. */
export function failureOf(reply: Reply): SourceFailure {
  const { from, status } = reply;
  if (status === 429) {
    const pauseSeconds = retryAfter(reply) ?? USUAL_PAUSE_SECONDS;
    return new SourceFailure(`${from} has asked this server to slow down.`, { pauseSeconds });
  }
  if (status >= 500) return new SourceFailure(`${from} is out of service.`, { pauseSeconds: retryAfter(reply) });
  if (status === 403) return new SourceFailure(`${from} is refusing this server's requests.`);
  if (status >= 300 && status < 400)
    return new SourceFailure(`${from} answered with a redirect, which Holdfast does not follow.`);
  return new SourceFailure(`${from} sent an answer that Holdfast cannot use.`);
}

export function parseJson<Schema extends z.ZodType>(text: string, schema: Schema): z.output<Schema> | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Throws unless the reply is a success of that shape. */
export function readReply<Schema extends z.ZodType>(reply: Reply, schema: Schema): z.output<Schema> {
  const answer = reply.status === 200 ? parseJson(reply.text, schema) : undefined;
  if (answer === undefined) throw failureOf(reply);
  return answer;
}
