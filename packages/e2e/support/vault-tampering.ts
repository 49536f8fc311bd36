/** What someone who controls the database can do to one user's vault. */
export function vaultTampering(sql, userId) {
  const run = (text, ...values) => sql(text, [userId, ...values]);
  return {
    drop: (id) => run('delete from vault.records where user_id = $1 and id = $2', id),
    flipByte: (id, at) =>
      run(
        'update vault.records set envelope = set_byte(envelope, $3, get_byte(envelope, $3) # 2) where user_id = $1 and id = $2',
        id,
        at,
      ),
    dropHead: () => run('update vault.vaults set head = null where user_id = $1'),
    dropVault: () => run('delete from vault.vaults where user_id = $1'),
    /** Resolves to the function that puts these tables back as they are now. */
    async backUp() {
      const [tables, saved] = [['vaults', 'records', 'writes'], []];
      for (const table of tables) {
        saved.push(
          (await run(`select coalesce(jsonb_agg(t), '[]')::text as rows from vault.${table} t where user_id = $1`))[0]
            .rows,
        );
      }
      return async () => {
        for (const table of tables.toReversed()) await run(`delete from vault.${table} where user_id = $1`);
        for (const [index, table] of tables.entries()) {
          await sql(
            `insert into vault.${table} select * from jsonb_populate_recordset(null::vault.${table}, $1::text::jsonb)`,
            [saved[index]],
          );
        }
      };
    },
  };
}
