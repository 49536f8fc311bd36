import { sql } from 'kysely';

const MARK = '/* prepared */';

/**
 * Ends a statement that runs so often that planning it would cost more than running it. Each Postgres connection then
 * plans it once. Its text must not vary, and it must name its columns, since a migration may add one meanwhile.
 */
export const PREPARED = sql.raw(MARK);

const names = new Map<string, string>();

/** The name to prepare a statement under, if it asks for that. */
export function statementName(text: string): string | undefined {
  if (!text.endsWith(MARK)) return undefined;
  if (!names.has(text)) names.set(text, `holdfast_${names.size}`);
  return names.get(text);
}
