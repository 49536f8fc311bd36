import type { Secrets } from '@holdfast/service-kit';
import type { Kysely } from 'kysely';
import { verifySecret } from '../credentials/opaque-server.ts';
import type { AccountTables } from '../tables.ts';
import { recordRestore } from './restores.ts';

/** The last step of a restore, inside its transaction. */
export async function finishRestore(trx: Kysely<unknown>, dumpedAt: Date, secrets: Secrets) {
  const db = trx.withoutPlugins().withSchema('account') as Kysely<AccountTables>;
  return { dumpedAt, accounts: await recordRestore(db, dumpedAt), secret: await verifySecret(db, secrets) };
}
