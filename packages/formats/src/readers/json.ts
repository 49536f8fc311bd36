// Any value in an export may be null, absent or of another type, so readers look at JSON only through these.
import { refusals } from '../errors.ts';

export type Json = Record<string, unknown>;

export const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const objectOf = (value: unknown): Json => (isObject(value) ? value : {});

/** A lone value counts as a list of one. */
export const listOf = (value: unknown): unknown[] =>
  Array.isArray(value) ? value : value === undefined || value === null ? [] : [value];

export const objectsOf = (value: unknown): Json[] => listOf(value).filter(isObject);

/** Text as it is, and anything else as JSON. */
export function textOf(value: unknown): string {
  if (typeof value === 'string') return value;
  if (value === undefined || value === null) return '';
  try {
    const text = JSON.stringify(value);
    return text === '[]' || text === '{}' ? '' : text;
  } catch {
    throw refusals.unreadable('This file’s JSON is nested far deeper than any export’s.');
  }
}

/** A spreadsheet respells `true` in its own language. */
export const isYes = (value: unknown) =>
  value === true ||
  value === 1 ||
  (typeof value === 'string' && /^(1([.,]0+)?|true|yes|wahr|vrai|verdadero)$/i.test(value.trim()));

/** Undefined if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const namesById = (list: unknown, id: string, name: string) =>
  new Map(objectsOf(list).map((each) => [textOf(each[id]), textOf(each[name])]));
