import { sql } from 'kysely';

/**
 * A subquery that gives `rows`, each with its index as `position`. `columns` declares the rest, as in `id uuid, size int`.
 * They go as one parameter, so a statement's text is the same for any number of them, and it can be prepared.
 *
 * The condition is always true, but makes the planner expect one row. It then looks each up by an index, where for the
 * hundred that it would otherwise guess it may read a whole table, or stop to compile the statement.
 */
export const rowsOf = (rows: readonly object[], columns: string) => sql`(
  select * from json_to_recordset(${JSON.stringify(rows.map((row, position) => ({ position, ...row })))}::text::json)
    as given (position int, ${sql.raw(columns)})
  where least(position, 0) = 0)`;

/** Lines a statement's rows up with the `count` that `rowsOf` was given. One that found nothing gets undefined. */
export function byPosition<Row extends { position: number }>(count: number, found: Row[]): (Row | undefined)[] {
  const rows = new Array<Row | undefined>(count).fill(undefined);
  for (const row of found) rows[row.position] = row;
  return rows;
}
