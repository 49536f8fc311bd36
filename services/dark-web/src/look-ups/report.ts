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

/**
 * `obstacle` is why no source was asked. A source that is no longer in use does not make a check fail, but the
 * breaches that it knew of are still breaches.
 */
export function buildReport(sources: BreachSource[], lookUps: LookUp[], obstacle: string | null): AddressReport {
  const sorted = lookUps.toSorted((a, b) => a.source.localeCompare(b.source));
  const current = sorted.filter(({ source }) => sources.some(({ id }) => id === source));
  const answered = current.filter(({ answered_at }) => answered_at);
  const failures = current.flatMap(({ failure }) => failure ?? []);
  if (failures.length > 0 && current.some(({ retry_at }) => retry_at))
    failures.push('Holdfast will try again by itself.');
  return {
    sources: distinctSources(answered.map(({ credit }) => credit)),
    checkedAt: answered.flatMap(({ answered_at }) => answered_at?.toISOString() ?? []).sort()[0] ?? null,
    failure: obstacle ?? (failures.length > 0 ? failures.join(' ') : null),
    breaches: mergeBreaches(sorted),
  };
}
