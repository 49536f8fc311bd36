import type { Breach } from '../sources/source.ts';
import type { KeyedBreach } from '../tables.ts';

const fold = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
const yearOf = ({ date }: Breach) => date?.slice(0, 4);

function haveOneName(a: Breach, b: Breach): boolean {
  const names = [a.name, a.title].map(fold).filter(Boolean);
  return (
    [b.name, b.title].some((name) => names.includes(fold(name))) && (!a.date || !b.date || yearOf(a) === yearOf(b))
  );
}

const haveOneSiteAndYear = (a: Breach, b: Breach) =>
  Boolean(a.domain && a.date) && a.domain === b.domain && yearOf(a) === yearOf(b);

/**
 * Keys a source's answer. A breach keeps the key that it had, or else takes that of another source's record of it, so
 * its finding stays one and the same whichever source answers first. Two from one source are never merged.
 */
export function keyBreaches(answer: Breach[], before: KeyedBreach[], others: KeyedBreach[]): KeyedBreach[] {
  const breaches = [...new Map(answer.map((breach) => [breach.name, breach])).values()];
  const keys = new Map<Breach, string>();
  const taken = new Set<string>();

  function reuseKeys(records: KeyedBreach[], isSame: (a: Breach, b: Breach) => boolean): void {
    for (const breach of breaches.filter((each) => !keys.has(each))) {
      const key = records.find((record) => !taken.has(record.key) && isSame(breach, record))?.key;
      if (key === undefined) continue;
      keys.set(breach, key);
      taken.add(key);
    }
  }

  function freshKey(breach: Breach): string {
    let key = `${fold(breach.name)}-${yearOf(breach) ?? 'undated'}`;
    while (taken.has(key)) key += '+';
    taken.add(key);
    return key;
  }

  reuseKeys(before, (a, b) => a.name === b.name);
  reuseKeys(others, haveOneName);
  reuseKeys(others, haveOneSiteAndYear);
  for (const { key } of others) taken.add(key);

  return breaches.map((breach) => {
    // An answer that only names a breach keeps what was known to be exposed.
    const known = breach.dataClasses.length > 0 ? undefined : before.find(({ name }) => name === breach.name);
    return { ...(known ?? breach), key: keys.get(breach) ?? freshKey(breach) };
  });
}
