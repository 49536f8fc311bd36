import { type DestinationStream, type Logger, pino } from 'pino';
import { codeOf } from './startup-error.ts';

export type Log = Logger;

// Database errors carry the query's values in other fields, so only these are logged.
function describeError(error: unknown) {
  if (!(error instanceof Error)) return { type: typeof error };
  return { type: error.name, code: codeOf(error), message: error.message, stack: error.stack };
}

export function createLog(level: string, destination: DestinationStream = process.stdout): Log {
  return pino({ level, base: null, serializers: { err: describeError } }, destination);
}
