import type { MonitoredType, Source } from '@holdfast/contracts';
import type { Identifier } from '../items/identifier.ts';

export interface Breach {
  /** What its source identifies it by. */
  name: string;
  title: string;
  domain: string | null;
  /** A day, or only a year. */
  date: string | null;
  dataClasses: string[];
}

export interface RateLimit {
  max: number;
  seconds: number;
}

export interface BreachSource {
  id: string;
  credit: Source;
  types: readonly MonitoredType[];
  /** Null for a source on this server, which is free to ask. */
  limits: readonly RateLimit[] | null;
  /** Why the source is known not to take this identifier, which is then not sent to it. */
  refusal?: (identifier: Identifier) => string | undefined;
  /** An empty list means that the source knows of none. Anything short of that answer is a SourceFailure. */
  lookUp: (identifier: Identifier, signal: AbortSignal) => Promise<Breach[]>;
}

/** Its message is shown to users, so it never quotes a reply. */
export class SourceFailure extends Error {
  /** Trying again is of no use until a person changes something. */
  readonly isFinal: boolean;
  /** How long the source wants to be left alone. */
  readonly pauseSeconds: number | undefined;

  constructor(message: string, { isFinal = false, pauseSeconds }: { isFinal?: boolean; pauseSeconds?: number } = {}) {
    super(message);
    this.isFinal = isFinal;
    this.pauseSeconds = pauseSeconds;
  }
}
