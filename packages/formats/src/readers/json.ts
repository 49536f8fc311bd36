// Any value in an export may be null, absent or of another type, so readers look at JSON only through these.
import { checkLimit } from '../limits.ts';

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
  if (value === undefined || value === null) return '';
  const text = typeof value === 'string' ? value : JSON.stringify(value).replace(/^(\[\]|\{\})$/, '');
  checkLimit('valueLength', text.length);
  return text;
}

// A spreadsheet respells `true` in its own language, and `1` in the column's format.
const YES = /^(1([.,]0+)?(e\+?0+)?|true|yes|wahr|vrai|verdadero|verdadeiro|vero|waar|prawda|истина)$/i;

export const isYes = (value: unknown) =>
  value === true ||
  value === 1 ||
  (typeof value === 'string' && value.length < 100 && YES.test(value.normalize('NFKC').trim()));

/** Parsed JSON can take fifty times the memory of its text, and `JSON.parse` has no limits. */
function checkShape(text: string, maxValues?: number): void {
  let [depth, deepest, values, isInString] = [0, 0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += character === '\\' ? 1 : 0;
    else if (character === ']' || character === '}') depth--;
    else if (character === ',') values++;
    else if (character === '[' || character === '{') {
      values++;
      deepest = Math.max(deepest, ++depth);
    }
  }
  checkLimit('depth', deepest);
  checkLimit('jsonValues', values, maxValues);
}

/** Undefined if it is not JSON. JSON that is past the limits is refused. */
export function parseJson(text: string, maxValues?: number): unknown {
  checkShape(text, maxValues);
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const namesById = (list: unknown, id: string, name: string) =>
  new Map(objectsOf(list).map((each) => [textOf(each[id]), textOf(each[name])]));
