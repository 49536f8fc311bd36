import { CompiledQuery, type Kysely, type RawBuilder, sql } from 'kysely';

type Executor = Pick<Kysely<unknown>, 'executeQuery'> & Parameters<RawBuilder<unknown>['compile']>[0];

/**
 * A statement that works on any number of rows at once. `build` gets a subquery that gives them, each with its index as
 * `position`; `columns` declares the rest, as in `id uuid, size int`. The rows go as the parameter `$1`, and any
 * further values as `$2` and on. So the text never varies, and is built only once: it must hold no value of its own.
 */
export function statementForRows<Row>(columns: string, build: (rows: RawBuilder<unknown>) => RawBuilder<unknown>) {
  // The condition is always true, but makes the planner expect one row. It then looks each up by an index, where for
  // the hundred that it would otherwise guess it may read a whole table, or stop to compile the statement.
  const given = sql.raw(`(select * from json_to_recordset($1::text::json) as given (position int, ${columns})
    where least(position, 0) = 0)`);
  let text: string | undefined;

  return async (db: Executor, rows: readonly object[], ...values: unknown[]): Promise<Row[]> => {
    text ??= build(given).compile(db).sql;
    const json = JSON.stringify(rows.map((row, position) => ({ position, ...row })));
    return (await db.executeQuery<Row>(CompiledQuery.raw(text, [json, ...values]))).rows;
  };
}

/** Lines a statement's rows up with the `count` that it was given. One that found nothing gets undefined. */
export function byPosition<Row extends { position: number }>(count: number, found: Row[]): (Row | undefined)[] {
  const rows = new Array<Row | undefined>(count).fill(undefined);
  for (const row of found) rows[row.position] = row;
  return rows;
}
