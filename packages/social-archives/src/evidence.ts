/** What the platforms' readers hand to the rules. Times are in milliseconds. */

/** What was understood, and a sentence for each thing that was not. A reading with a gap is never called clean. */
export interface Reading<Item> {
  items: Item[];
  gaps: string[];
  /** What this platform never records, said beside the result. */
  caveat?: string;
}

export interface Setting {
  isSafe: boolean;
  /** A sentence of our own, with nothing of the archive's text. */
  statement: string;
}

export interface ConnectedApp {
  name: string;
  addedAt: number | null;
  lastUsedAt: number | null;
  /** The platform itself says that it has fallen out of use. */
  isInactive: boolean;
  canPost: boolean;
  canReadMessages: boolean;
}

export interface SignIn {
  at: number;
  /** A kind, such as "an iPhone". Null if it was not recognised. */
  device: string | null;
  country?: string | undefined;
  place?: string | undefined;
  address?: string | undefined;
  /** When a device was last used, which does not say when it first signed in. */
  isLastUse?: boolean;
}

export interface ContactChange {
  at: number;
  /** `unknown` is a change whose description was not understood. */
  what: 'email' | 'phone' | 'username' | 'unknown';
  from?: string | undefined;
  to?: string | undefined;
}

export interface Evidence {
  /** The date that the archive gives itself, if any. */
  madeAt?: number | null;
  handles: string[];
  twoFactor: Reading<Setting>;
  apps: Reading<ConnectedApp>;
  signIns: Reading<SignIn>;
  changes: Reading<ContactChange>;
  privacy: Reading<Setting>;
}

/** One file of the archive. Its text is null if it could not be unpacked. */
export interface ArchiveFile {
  path: string;
  text: string | null;
}

export interface Source {
  /** The file's usual name, for messages. Its real path can hold the user's handle. */
  name: string;
  files: ArchiveFile[];
}

export interface PlatformReader<Key extends string = string> {
  /** Paths that only this platform's archives have, in any format. */
  marks: RegExp;
  /** The files to read: each one's usual name, and how its path ends. */
  wanted: Record<Key, readonly [name: string, path: RegExp]>;
  maxBytes: number;
  read(sources: Record<Key, Source>): Evidence;
}
