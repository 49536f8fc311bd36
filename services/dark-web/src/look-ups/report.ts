import type { AddressReport, Source } from '@holdfast/contracts';
import type { BreachSource } from '../sources/source.ts';
import type { LookUp } from '../tables.ts';

function distinct<Entry>(entries: Entry[], nameOf: (entry: Entry) => string): Entry[] {
  const names = entries.map((entry) => nameOf(entry).toLowerCase());
  return entries.filter((entry, index) => names.indexOf(nameOf(entry).toLowerCase()) === index);
}

export const distinctSources = (sources: Source[]) => distinct(sources, ({ name }) => name);

function mergeBreaches(lookUps: LookUp[]): AddressReport['breaches'] {
  const merged = new Map<string, AddressReport['breaches'][number]>();
  for (const { credit, breaches } of lookUps) {
    for (const { key, title, date, dataClasses } of breaches) {
      const known = merged.get(key) ?? { key, title, date, dataClasses: [], sources: [] };
      merged.set(key, {
        ...known,
        date: (date?.length ?? 0) > (known.date?.length ?? 0) ? date : known.date,
        dataClasses: distinct([...known.dataClasses, ...dataClasses], (name) => name),
        sources: distinctSources([...known.sources, credit]),
      });
    }
  }
  return [...merged.values()];
}

const listFormat = new Intl.ListFormat('en-US', { type: 'disjunction' });

/** What went wrong, and beside it who found nothing. Null if every source answered. */
function describeFailures(current: LookUp[]): string | null {
  const failures = current.flatMap(({ failure }) => failure ?? []);
  if (failures.length === 0) return null;
  // The operator's lists share one name, and are clear only together.
  const clear = distinctSources(current.map(({ credit }) => credit))
    .map(({ name }) => name)
    .filter((name) =>
      current.every(({ credit, failure, breaches }) => credit.name !== name || (!failure && breaches.length === 0)),
    );
  if (current.some(({ retry_at }) => retry_at)) failures.push('Holdfast will try again by itself.');
  if (clear.length > 0) failures.push(`Nothing was found in ${listFormat.format(clear)}.`);
  return failures.join(' ');
}

/**
 * `blockedReason` is why no source was asked. A source that is no longer in use does not make a check fail, but the
 * breaches that it knew of are still breaches.
 */
export function buildReport(sources: BreachSource[], lookUps: LookUp[], blockedReason: string | null): AddressReport {
  const sorted = lookUps.toSorted((a, b) => a.source.localeCompare(b.source));
  const current = sorted.filter(({ source }) => sources.some(({ id }) => id === source));
  const breaches = mergeBreaches(sorted);
  const heard = current.filter(({ answered_at }) => answered_at);
  // One source can show a breach, but it takes all of them to say that there is none.
  const answered = breaches.length > 0 || heard.length === sources.length ? heard : [];
  return {
    sources: distinctSources(answered.map(({ credit }) => credit)),
    checkedAt: answered.flatMap(({ answered_at }) => answered_at?.toISOString() ?? []).sort()[0] ?? null,
    failure: blockedReason ?? describeFailures(current),
    breaches,
  };
}
