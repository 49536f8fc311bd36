/** KeePass's `{REF:P@I:…}`: the password (P) of the entry that has this id (I). */
import { base64, hex } from '@scure/base';
import { STANDARD_KEYS } from './conventions.ts';

const REFERENCE = /\{REF:([TUPANI])@([TUPANIO]):([^{}]{1,500})\}/gi;
const KEYS: Record<string, string> = { T: 'Title', U: 'UserName', P: 'Password', A: 'URL', N: 'Notes' };
const MAX_DEPTH = 12;
/** For a whole file, as references to references can multiply. */
const MAX_ADDED_CHARACTERS = 20_000_000;

export interface Target {
  uuid: string;
  strings: Map<string, { value: string }>;
}

export const hasReference = (value: string) => value.search(REFERENCE) >= 0;

/** An entry's uuid as references spell it. */
export const idOf = ({ uuid }: Pick<Target, 'uuid'>): string | undefined =>
  /^[A-Za-z\d+/]{21}[AQgw]==$/.test(uuid) ? hex.encode(base64.decode(uuid)).toUpperCase() : undefined;

function valuesOf({ uuid, strings }: Target, code: string): string[] {
  if (code === 'O') return [...strings].flatMap(([key, { value }]) => (STANDARD_KEYS.includes(key) ? [] : value));
  if (code !== 'I') return [strings.get(KEYS[code] ?? '')?.value ?? ''];
  const id = idOf({ uuid });
  return id ? [id] : [];
}

/** The first of `targets` that matches wins. A reference that leads nowhere, in a circle or too far stays as it is. */
export function referenceResolver(targets: Target[]): (value: string) => string {
  const indexes = new Map<string, Map<string, Target>>();
  const resolved = new Map<string, string | undefined>();
  let allowance = MAX_ADDED_CHARACTERS;

  function find(code: string, text: string): Target | undefined {
    let index = indexes.get(code);
    if (!index) {
      const pairs = targets.flatMap((each) =>
        valuesOf(each, code).map((value) => [value.toLowerCase(), each] as const),
      );
      indexes.set(code, (index = new Map(pairs.reverse())));
    }
    return index.get(text.toLowerCase());
  }

  function expand(value: string, depth: number): string {
    return value.replace(REFERENCE, (reference, wanted: string, searched: string, text: string) => {
      if (!resolved.has(reference) && depth < MAX_DEPTH) {
        // Meeting it again on the way means a circle.
        resolved.set(reference, undefined);
        const target = find(searched.toUpperCase(), text);
        const [found] = target ? valuesOf(target, wanted.toUpperCase()) : [];
        allowance -= found?.length ?? 0;
        const whole = found === undefined || allowance < 0 ? reference : expand(found, depth + 1);
        if (!hasReference(whole)) resolved.set(reference, whole);
      }
      const result = resolved.get(reference);
      if (result === undefined || result.length > allowance) return reference;
      allowance -= result.length;
      return result;
    });
  }

  return (value) => expand(value, 0);
}
