import { dequal } from 'dequal';
import type { Data } from './content.ts';

export type Path = [field: string, ...steps: string[]];
type Entry = Data & { id: string };

export interface Merged {
  data: Data;
  /**
   * What both sides changed, where the winner's value was taken. Each is a path from a field down, through the keys of
   * objects and the ids of list entries.
   */
  conflicts: Path[];
}

type OnConflict = (...path: string[]) => void;

const within =
  (step: string, onConflict: (...path: Path) => void): OnConflict =>
  (...path) => {
    onConflict(step, ...path);
  };

const isData = (value: unknown): value is Data => typeof value === 'object' && value !== null && !Array.isArray(value);
const isTextList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((e) => typeof e === 'string');
const isEntryList = (value: unknown): value is Entry[] =>
  Array.isArray(value) && value.every((entry) => isData(entry) && typeof entry.id === 'string');

/** Empty values are left out of records, so a missing one stands for an empty list or object. */
function allAre<T>(is: (value: unknown) => value is T, empty: T, values: unknown[]): [T, T, T] | undefined {
  const filled = values.map((value) => value ?? empty);
  return filled.every(is) ? (filled as [T, T, T]) : undefined;
}

function mergeSets(base: string[], winner: string[], loser: string[]): string[] {
  const isRemoved = (text: string) => base.includes(text) && !(winner.includes(text) && loser.includes(text));
  return [...new Set([...winner, ...loser])].filter((text) => !isRemoved(text));
}

function mergeEntries(base: Entry[], winner: Entry[], loser: Entry[], onConflict: OnConflict): unknown[] {
  const find = (list: Entry[], id: string) => list.find((entry) => entry.id === id);
  return [...new Set([...winner, ...loser].map(({ id }) => id))].flatMap((id) => {
    const [before, won, lost] = [find(base, id), find(winner, id), find(loser, id)];
    if (won && lost) return [mergeValue(before, won, lost, within(id, onConflict))];
    // One side removed it. An edit beats a removal.
    return dequal(before, won ?? lost) ? [] : [won ?? lost];
  });
}

function mergeFields(base: Data, winner: Data, loser: Data, onConflict: (...path: Path) => void): Data {
  const own = (data: Data, field: string) => (Object.hasOwn(data, field) ? data[field] : undefined);
  const fields = [...new Set([...Object.keys(winner), ...Object.keys(loser)])].map((field) => {
    const value = mergeValue(own(base, field), own(winner, field), own(loser, field), within(field, onConflict));
    return [field, value] as const;
  });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

function mergeValue(base: unknown, winner: unknown, loser: unknown, onConflict: OnConflict): unknown {
  if (dequal(winner, loser) || dequal(base, loser)) return winner;
  if (dequal(base, winner)) return loser;
  const sides = [base, winner, loser];
  const sets = allAre(isTextList, [], sides);
  if (sets) return mergeSets(...sets);
  const lists = allAre(isEntryList, [], sides);
  if (lists) return mergeEntries(...lists, onConflict);
  const objects = isData(winner) && isData(loser) && allAre(isData, {}, sides);
  if (objects) return mergeFields(...objects, onConflict);
  onConflict();
  return winner ?? loser;
}

/** A three-way merge of any JSON, so fields that this version does not know merge too. */
export function mergeData(base: Data, winner: Data, loser: Data): Merged {
  const conflicts: Path[] = [];
  const data = mergeFields(base, winner, loser, (...path) => conflicts.push(path));
  return { data, conflicts };
}

export function valueAt(data: Data, path: readonly string[]): unknown {
  return path.reduce<unknown>((value, step) => {
    if (isEntryList(value)) return value.find(({ id }) => id === step);
    return isData(value) && Object.hasOwn(value, step) ? value[step] : undefined;
  }, data);
}
