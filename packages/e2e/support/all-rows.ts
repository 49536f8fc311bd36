/** Every row of every table as JSON text, so that schemas added later are covered too. `sql` may be a list, one for each database. */
export async function allRows(sql) {
  if (Array.isArray(sql)) return (await Promise.all(sql.map(allRows))).flat();
  const tables = await sql(`select format('%I.%I', schemaname, tablename) as name from pg_tables
    where schemaname not in ('pg_catalog', 'information_schema') order by 1`);
  const rows = [];
  for (const { name } of tables) {
    for (const { row } of await sql(`select to_jsonb(t)::text as row from ${name} t order by 1`))
      rows.push({ table: name, row });
  }
  return rows;
}

/** Resolves once no row has changed for a while and every outbox is empty, so that events have had their effect. */
export async function settled(sql) {
  for (let last; ; await new Promise((resolve) => setTimeout(resolve, 500))) {
    const rows = await allRows(sql);
    const now = JSON.stringify(rows);
    if (now === last && !rows.some(({ table }) => table.endsWith('.outbox'))) return;
    last = now;
  }
}
