import { plural } from '@holdfast/humanize';
import type { Reading, Source } from '../evidence.ts';

export function unavailable(reason: string): Reading<never> {
  return { items: [], gaps: [reason] };
}

function attempt<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch {
    return null;
  }
}

/**
 * Reads every record of a source, and notes whatever was not understood.
 * @param toRecords Gives null, or throws, for a file of an unknown shape.
 * @param toItems Gives null for a record that is not understood, and no items for one that does not matter.
 */
export function readRecords<Entry, Item>(
  { name, files }: Source,
  toRecords: (text: string) => Entry[] | null,
  toItems: (record: Entry) => Item[] | null,
): Reading<Item> {
  if (files.length === 0) return unavailable(`The archive has no ${name}.`);
  const parsed = files.map(({ text }) => (text === null ? null : attempt(() => toRecords(text))));
  const read = parsed.flatMap((records) => records ?? []).map(toItems);
  const unread = read.filter((items) => items === null).length;
  const gaps = [];
  if (parsed.includes(null)) gaps.push(`${name} is damaged, or laid out in a way that Holdfast does not know.`);
  if (unread > 0) gaps.push(`${plural(unread, 'entry', 'entries')} in ${name} could not be understood.`);
  return { items: read.flatMap((items) => items ?? []), gaps };
}

/** For a file that is never truly empty, such as a history of sign-ins. */
export const readSomeRecords: typeof readRecords = (source, toRecords, toItems) =>
  orUnavailable(readRecords(source, toRecords, toItems), `${source.name} has no entries.`);

/** For a file that adds to another: its absence is no gap, but a fault in it is. */
export const readExtraRecords: typeof readRecords = (source, toRecords, toItems) =>
  source.files.length === 0 ? { items: [], gaps: [] } : readRecords(source, toRecords, toItems);

export function merge<Item>(...readings: Reading<Item>[]): Reading<Item> {
  return { items: readings.flatMap(({ items }) => items), gaps: readings.flatMap(({ gaps }) => gaps) };
}

/** For a file whose silence proves nothing. */
export function orUnavailable<Item>(reading: Reading<Item>, reason: string): Reading<Item> {
  return reading.items.length + reading.gaps.length > 0 ? reading : unavailable(reason);
}
