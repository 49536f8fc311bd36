import { saveRows, VAULT_TABLES } from './user-rows.ts';

/** What someone who controls the database can do to one user's vault. */
export function vaultTampering(sql, userId) {
  const run = (text, ...values) => sql(text, [userId, ...values]);
  return {
    drop: (id) => run('delete from vault.records where vault_id = $1 and id = $2', id),
    flipByte: (id, at) =>
      run(
        'update vault.records set envelope = set_byte(envelope, $3, get_byte(envelope, $3) # 2) where vault_id = $1 and id = $2',
        id,
        at,
      ),
    dropHead: () => run('update vault.vaults set head = null where id = $1'),
    dropVault: () => run('delete from vault.vaults where id = $1'),
    /** Resolves to the function that puts these tables back as they are now. */
    backUp: () => saveRows(sql, userId, VAULT_TABLES),
  };
}
