import { ApiError } from '@holdfast/contracts';
import { formatBytes } from '@holdfast/humanize';

/** What every request counts as, however small. A holder whose share is full can still make requests of this size. */
const MIN_BYTES = 32 * 1024;

export interface BudgetLimits {
  /** What is counted, in the plural, for the error message. */
  what: string;
  totalBytes: number;
  /** One holder's part of the total. */
  shareBytes: number;
  /** How many one holder may have, of any size. */
  shareCount: number;
}

/** A granted part of the budget. */
export interface Lease {
  /** Ends the work early, to make room. It is left unset while the work must not be interrupted. */
  evict: ((refusal: ApiError) => void) | undefined;
  release: () => void;
}

interface Holder {
  bytes: number;
  leases: Map<Lease, number>;
}

/** Nothing of such a request was carried out, so its sender may safely try again. */
export function serverBusy(message: string): ApiError {
  return new ApiError('rate-limited', `${message} Please try again in a moment.`, {
    retryAfterSeconds: 1,
    isBusy: true,
  });
}

/**
 * Bounds the memory that requests hold, in all and for each holder. When it is all taken, a lease of whoever holds most is evicted
 * for a newcomer who would hold less, so that filling it shuts nobody else out.
 */
export function createBudget({ what, totalBytes, shareBytes, shareCount }: BudgetLimits) {
  const holders = new Map<string, Holder>();
  const full = () =>
    serverBusy(`The server is at its limit of ${formatBytes(totalBytes, { binary: true })} of ${what} under way.`);
  let total = 0;

  function leaseToEvict(above: number): Lease | undefined {
    let [most, found]: [number, Lease?] = [above];
    for (const { bytes, leases } of holders.values()) {
      // The newest has the least to lose.
      const newest = bytes > most && [...leases.keys()].findLast(({ evict }) => evict);
      if (newest) [most, found] = [bytes, newest];
    }
    return found;
  }

  /** Grants a lease, or throws. */
  return function lease(name: string, size: number): Lease {
    const bytes = Math.max(size, MIN_BYTES);
    const holder = holders.get(name) ?? { bytes: 0, leases: new Map<Lease, number>() };
    if (holder.leases.size >= shareCount) throw serverBusy(`You are at the limit of ${shareCount} ${what} under way.`);
    if (bytes > MIN_BYTES && holder.bytes + bytes > shareBytes)
      throw serverBusy(`You are at the limit of ${formatBytes(shareBytes, { binary: true })} of ${what} under way.`);
    while (total + bytes > totalBytes) {
      const evicted = leaseToEvict(holder.bytes + bytes);
      if (!evicted) throw full();
      evicted.release();
      evicted.evict?.(full());
    }

    const granted: Lease = {
      evict: undefined,
      release() {
        if (!holder.leases.delete(granted)) return;
        holder.bytes -= bytes;
        total -= bytes;
        if (holder.leases.size === 0) holders.delete(name);
      },
    };
    holders.set(name, holder);
    holder.leases.set(granted, bytes);
    holder.bytes += bytes;
    total += bytes;
    return granted;
  };
}
