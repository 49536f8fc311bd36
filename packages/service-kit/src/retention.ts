/** Deletes rows that would otherwise only grow. docs/operator/retention.md states every rule for operators. */
import { type Kysely, type RawBuilder, sql } from 'kysely';

export const PRUNING_MS = 10 * 60_000;
/** Longer than NATS keeps an event, so that no redelivered event outlives the row that shows it to be a duplicate. */
export const EVENT_MEMORY_DAYS = 30;
/** Few enough that no request waits long for an embedded database. */
const BATCH_ROWS = 5000;

export interface Retention {
  /** With its schema. */
  table: string;
  /** The only rows that the rule counts or deletes. */
  where?: RawBuilder<unknown>;
  /** The column by which rows are old or new. */
  by: string;
  /** Older rows go. */
  days?: number;
  /** Among rows that agree in the columns `per`, all but this many of the newest go. */
  newest?: {
    count: number;
    per: string[];
    /** This many of each day's first rows stay too, so that a flood cannot hide what came before it. */
    firstOfDay?: number;
  };
}

async function deleteAll<Tables>(db: Kysely<Tables>, table: string, rowIds: RawBuilder<unknown>): Promise<void> {
  // A row that is changed meanwhile gets another ctid, and so is spared.
  const deletion = sql`delete from ${sql.table(table)} where ctid = any(array(${rowIds} limit ${sql.lit(BATCH_ROWS)}))`;
  for (let deleted = BATCH_ROWS; deleted === BATCH_ROWS;)
    deleted = Number((await deletion.execute(db)).numAffectedRows);
}

export async function prune<Tables>(db: Kysely<Tables>, rules: readonly Retention[]): Promise<void> {
  for (const { table, where = sql`true`, by, days, newest } of rules) {
    const rows = sql`from ${sql.table(table)} where (${where})`;
    if (days !== undefined)
      await deleteAll(db, table, sql`select ctid ${rows} and ${sql.ref(by)} < now() - make_interval(days => ${days})`);
    if (!newest) continue;
    const [group, count] = [sql.join(newest.per.map((column) => sql.ref(column))), sql.lit(newest.count)];
    // Counting is much cheaper than ranking, and there is seldom an excess.
    const excess = await sql`select 1 ${rows} group by ${group} having count(*) > ${count} limit 1`.execute(db);
    if (excess.rows.length === 0) continue;
    const time = sql.ref(by);
    const isLateInDay = newest.firstOfDay
      ? sql`row_number() over (partition by ${group}, ${time}::date order by ${time}) > ${sql.lit(newest.firstOfDay)}`
      : sql`true`;
    const isOld = sql`row_number() over (partition by ${group} order by ${time} desc) > ${count}`;
    const ranked = sql`select ctid, ${isOld} and ${isLateInDay} as goes ${rows}`;
    await deleteAll(db, table, sql`select ctid from (${ranked}) as ranked where goes`);
  }
}
