/** One user's rows, read and put back by SQL. Of their vaults it covers their own, which has the user's id. */
const ID_COLUMNS = { 'vault.vaults': 'id', 'vault.records': 'vault_id', 'vault.writes': 'vault_id' };

export const VAULT_TABLES = ['vault.vaults', 'vault.memberships', 'vault.records', 'vault.writes'];

/** The column by which a table names the user. */
export const idColumnOf = (table) => ID_COLUMNS[table] ?? 'user_id';

/** Resolves to the function that puts these tables' rows back as they are now, as a restore or a dishonest server would. */
export async function saveRows(sql, userId, tables) {
  const rowsIn = (table) => `from ${table} t where ${idColumnOf(table)} = $1`;
  const copies = [];
  for (const table of tables) {
    const [{ rows }] = await sql(`select coalesce(json_agg(t), '[]')::text as rows ${rowsIn(table)}`, [userId]);
    copies.push([table, rows]);
  }
  return async () => {
    for (const table of tables.toReversed()) await sql(`delete ${rowsIn(table)}`, [userId]);
    for (const [table, rows] of copies)
      await sql(`insert into ${table} select * from json_populate_recordset(null::${table}, $1::text::json)`, [rows]);
  };
}
