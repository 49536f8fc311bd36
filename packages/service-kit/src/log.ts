import { type DestinationStream, type Logger, pino } from 'pino';
import { currentRequestId } from './request-id.ts';
import { codeOf } from './startup-error.ts';

export type Log = Logger;

// Database errors carry the query's values in other fields, so only these are logged.
function describeError(error: unknown) {
  if (!(error instanceof Error)) return { type: typeof error };
  return { type: error.name, code: codeOf(error), message: error.message, stack: error.stack };
}

export function createLog(level: string, destination: DestinationStream = process.stdout): Log {
  // A request's own logger has the id already.
  const mixin = (_: object, __: number, logger: Log) =>
    'reqId' in logger.bindings() ? {} : { reqId: currentRequestId() };
  return pino({ level, base: null, mixin, serializers: { err: describeError } }, destination);
}
