/** Who is calling is decided by the browser's `sender`, and never by the message. */
import { HoldfastError } from '@holdfast/contracts';
import type * as z from 'zod';
import type { CallReply, Frame } from '../messaging/messages.ts';

type Sender = chrome.runtime.MessageSender;

export interface Handler<Input, Result> {
  run(input: Input, sender: Sender): Result;
}

export const refused = () => new HoldfastError('refused', 'That is not allowed from here.');

/** Whether the sender is this page of the extension. */
export function isOwnPage({ origin, url = '' }: Sender, page: string): boolean {
  return origin === location.origin && URL.parse(url)?.pathname === `/${page}.html`;
}

/** No web page can load the popup, so its input is trusted, and it may be given anything. */
export function fromPopup<Result, Input = undefined>(run: (input: Input) => Result): Handler<Input, Result> {
  return {
    run(input, sender) {
      if (!isOwnPage(sender, 'popup') || sender.frameId) throw refused();
      return run(input);
    },
  };
}

/** From a content script, which shares a process with its page. Neither the result nor its timing may reveal the vault. */
export function fromPage<Schema extends z.ZodType, Result>(
  schema: Schema,
  run: (input: z.output<Schema>, frame: Frame) => Result,
): Handler<z.input<Schema>, Result> {
  return {
    run(input, { tab, frameId, documentId, origin }) {
      const isFrame = tab?.id !== undefined && frameId !== undefined && documentId !== undefined;
      if (!isFrame || tab.id === undefined || origin === undefined || origin === location.origin) throw refused();
      return run(schema.parse(input), { tabId: tab.id, frameId, documentId, origin });
    },
  };
}

function describeFailure(error: unknown, sender: Sender): CallReply {
  const isKnown = error instanceof HoldfastError;
  // Only its name, since the message of an unexpected error may quote its input.
  if (!isKnown) console.error('A call failed with', error instanceof Error ? error.name : typeof error);
  if (isKnown && sender.origin === location.origin)
    return { error: { code: error.code, message: error.message, details: error.details } };
  return { error: { code: 'failed', message: 'Something went wrong. Please try again.', details: {} } };
}

export function serveCalls(calls: Record<string, Handler<never, unknown>>): void {
  const handlers = new Map<unknown, Handler<unknown, unknown>>(Object.entries(calls));
  chrome.runtime.onMessage.addListener((message: { call?: unknown; input?: unknown } | null, sender, respond) => {
    const handler = handlers.get(message?.call);
    if (!handler) return false;
    void (async () => ({ result: await handler.run(message?.input, sender) }))()
      .catch((error: unknown) => describeFailure(error, sender))
      .then(respond);
    return true;
  });
}
