/** One registry for the process. No label names a user, an item or an address that a user gave. */
import { Gauge, Histogram, Registry } from 'prom-client';

export const registry = new Registry();

const SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60];

export function durationMetric<Label extends string>(name: string, help: string, labelNames: readonly Label[]) {
  const histogram = new Histogram({ name, help, labelNames, buckets: SECONDS, registers: [registry] });
  return (labels: Record<Label, string | number>, milliseconds: number) => {
    histogram.observe(labels, milliseconds / 1000);
  };
}

type Sample<Label extends string> = readonly [labels: Record<Label, string>, value: number];
type Source<Label extends string> = () => Sample<Label>[] | Promise<Sample<Label>[]>;

/** A gauge that is read at each scrape. Returns a function that adds a source, which returns one that removes it. */
export function gaugeMetric<Label extends string>(name: string, help: string, labelNames: readonly Label[]) {
  const sources = new Set<Source<Label>>();
  new Gauge({
    name,
    help,
    labelNames,
    registers: [registry],
    async collect() {
      // What cannot be read now is left out. Its last value, or zero, would be untrue.
      const results = await Promise.allSettled([...sources].map(async (read) => read()));
      this.reset();
      for (const result of results)
        if (result.status === 'fulfilled') for (const [labels, value] of result.value) this.set(labels, value);
    },
  });
  return (source: Source<Label>) => {
    sources.add(source);
    return () => void sources.delete(source);
  };
}
