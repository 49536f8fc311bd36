import { type Head, randomBytes, toBase64 } from '@holdfast/crypto';

const MAX_WRITERS = 16;

export const newWriter = (): string => toBase64(randomBytes(6));

export function lacksSeenWrites(head: Head, seen: Head | undefined): boolean {
  return Object.entries(seen?.counters ?? {}).some(
    ([writer, count]) => (head.counters[writer] ?? head.retired ?? 0) < count,
  );
}

/** A counter is at least the revision of its writer's last write, so the lowest belong to the longest idle. */
export function countWrite(
  base: Head,
  joined: readonly Head['counters'][],
  writer: string,
): Pick<Head, 'counters' | 'retired'> {
  const counters = new Map<string, number>();
  for (const [name, count] of [base.counters, ...joined].flatMap((each) => Object.entries(each))) {
    counters.set(name, Math.max(count, counters.get(name) ?? 0));
  }
  counters.set(writer, Math.max(base.revision, counters.get(writer) ?? 0, base.retired ?? 0) + 1);
  const ranked = [...counters].sort(([, a], [, b]) => b - a);
  const retired = Math.max(base.retired ?? 0, ranked[MAX_WRITERS]?.[1] ?? 0);
  return { counters: Object.fromEntries(ranked.slice(0, MAX_WRITERS)), ...(retired > 0 && { retired }) };
}
