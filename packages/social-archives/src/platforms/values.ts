export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(value: unknown, ...path: string[]): unknown {
  return path.reduce((inner, key) => (isObject(inner) ? inner[key] : undefined), value);
}

export function textAt(value: unknown, ...path: string[]): string | undefined {
  const found = valueAt(value, ...path);
  return typeof found === 'string' && found.trim() !== '' ? found.trim() : undefined;
}

export function asList(value: unknown): unknown[] | null {
  return Array.isArray(value) ? value : null;
}

/** Null for any word that is not plainly yes or no. */
export function asFlag(value: unknown): boolean | null {
  const word = typeof value === 'string' || typeof value === 'boolean' ? String(value).trim() : '';
  if (/^(true|enabled|on|yes)$/i.test(word)) return true;
  return /^(false|disabled|off|no)$/i.test(word) ? false : null;
}
