/** Calls to the background, from any other part. Each wakes the service worker if it has ended. */
import type { Calls } from '../background/calls.ts';
import type { CallReply } from './messages.ts';

export type CallInput<Name extends keyof Calls> = Parameters<Calls[Name]['run']>[0];
export type CallResult<Name extends keyof Calls> = Awaited<ReturnType<Calls[Name]['run']>>;

export type CallArguments<Name extends keyof Calls> = undefined extends CallInput<Name> ? [] : [input: CallInput<Name>];

/** Inputs and results travel as JSON. An error is a `HoldfastError` to `instanceof`, without that class's weight. */
export async function call<Name extends keyof Calls>(
  name: Name,
  ...[input]: CallArguments<Name>
): Promise<CallResult<Name>> {
  const reply = await chrome.runtime.sendMessage<unknown, CallReply>({ call: name, input });
  if ('error' in reply) throw Object.assign(new Error(), reply.error, { name: 'HoldfastError' });
  return reply.result as CallResult<Name>;
}

/** For a content script, which has nobody to tell of a failure, and outlives the extension when that is updated. */
export function tryCall<Name extends keyof Calls>(name: Name, ...input: CallArguments<Name>) {
  return call(name, ...input).catch(() => undefined);
}

/** As `tryCall`, for a call that is safe to repeat. It is made again if the worker ends before it has answered. */
export function tryCallTwice<Name extends keyof Calls>(name: Name, ...input: CallArguments<Name>) {
  return call(name, ...input).catch((error: unknown) =>
    error instanceof Error && error.name === 'HoldfastError' ? undefined : tryCall(name, ...input),
  );
}
