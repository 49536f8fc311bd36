import { sleep } from '@holdfast/contracts';

/** A token bucket for each name: after a first `burstBytes`, `wait` holds it to `bytesPerSecond`. */
export function createThrottle({ bytesPerSecond, burstBytes }: { bytesPerSecond: number; burstBytes: number }) {
  const msFor = (bytes: number) => (bytes / bytesPerSecond) * 1000;
  /** When each bucket will be full again. One that is full has no entry. */
  const buckets = new Map<string, { fullAt: number; timer: NodeJS.Timeout }>();
  const msToWait = (name: string) => (buckets.get(name)?.fullAt ?? 0) - msFor(burstBytes) - performance.now();

  function charge(name: string, bytes: number): void {
    const [bucket, now] = [buckets.get(name), performance.now()];
    clearTimeout(bucket?.timer);
    const fullAt = Math.max(bucket?.fullAt ?? 0, now) + msFor(bytes);
    buckets.set(name, { fullAt, timer: setTimeout(() => buckets.delete(name), fullAt - now).unref() });
  }

  return {
    charge,
    /** Charges in the same step, so that those who wait together do not all go at once. */
    async wait(name: string, bytes: number): Promise<void> {
      while (msToWait(name) > 0) await sleep(msToWait(name));
      if (bytes > 0) charge(name, bytes);
    },
  };
}
