/** What someone who controls the database can do to one user's vault. */
export function hostileHands(sql, userId) {
  const run = (text, ...values) => sql(text, [userId, ...values]);
  const change = (id, assignments, ...values) =>
    run(`update vault.records set ${assignments} where user_id = $1 and id = $2`, id, ...values);
  const hands = {
    read: async (id) => (await run('select * from vault.records where user_id = $1 and id = $2', id))[0],
    put: ({ id, revision, hash, envelope }) =>
      change(id, 'revision = $3, hash = $4, envelope = $5', revision, hash, envelope),
    drop: (id) => run('delete from vault.records where user_id = $1 and id = $2', id),
    flipByte: (id, at) => change(id, 'envelope = set_byte(envelope, $3, get_byte(envelope, $3) # 2)', at),
    coverTracks: (id) => change(id, 'hash = sha256(envelope)'),
    changeHead: (expression) => run(`update vault.vaults set head = ${expression} where user_id = $1`),
    flipHeadByte: (at) => hands.changeHead(`set_byte(head, ${at}, get_byte(head, ${at}) # 2)`),
    async swap(a, b) {
      const [first, second] = [await hands.read(a), await hands.read(b)];
      await hands.put({ ...first, id: b });
      await hands.put({ ...second, id: a });
    },
    /** Resolves to the function that puts these tables back as they are now. */
    async backUp(tables = ['vaults', 'records', 'writes']) {
      const saved = [];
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
  return hands;
}
