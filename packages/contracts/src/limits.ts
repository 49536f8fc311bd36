const KiB = 1024;
const MiB = 1024 * KiB;

export const LIMITS = {
  jsonBodyBytes: MiB,
  /** One sealed record. */
  recordBytes: 256 * KiB,
  /** The body of one vault write. */
  batchBytes: 8 * MiB,
  batchRecords: 5000,
  headBytes: 256 * KiB,
  keyringBytes: 64 * KiB,
  /** Counted by the client: the server cannot tell an item from a history entry. */
  vaultItems: 100_000,
  vaultRecords: 1_000_000,
  vaultBytes: 2048 * MiB,
  /** The longest that a file or a part of a backup may take to send or fetch. */
  transferMinutes: 30,
  /** A file to import, and all that it unpacks to. */
  importBytes: 200 * MiB,
  /** One release of a remote. */
  releaseBytes: 32 * MiB,
  usernameMinLength: 3,
  usernameMaxLength: 100,
  masterPasswordMinLength: 8,
  idleMinutes: 15,
  maxIdleMinutes: 480,
  proofMinutes: 5,
  /** How long an unfinished "Secure my account" suspends the old recovery key. */
  securingDays: 3,
  erasureDays: 30,
  trashDays: 30,
} as const;

/** A size as the limits are written: `256 KiB`, `8 MiB`. */
export function formatBytes(bytes: number): string {
  return bytes >= MiB ? `${Math.floor(bytes / MiB)} MiB` : `${Math.floor(bytes / KiB)} KiB`;
}
