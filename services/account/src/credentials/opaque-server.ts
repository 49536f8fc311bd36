/**
 * The server's half of OPAQUE. Its secret is a file, not a row, so a stolen database alone gives nothing to guess
 * passwords against. Whoever has both can guess, at the cost of one Argon2id for each try.
 */
import { hkdfSync } from 'node:crypto';
import fs from 'node:fs';
import { ApiError } from '@holdfast/contracts';
import { type Secrets, StartupError } from '@holdfast/service-kit';
import { ready, server } from '@serenity-kit/opaque';
import { type Kysely, sql } from 'kysely';
import type { AccountTables } from '../tables.ts';
import { hashSecret } from './bytes.ts';

/** The suite of new accounts, and the one named for a user who does not exist. */
export const CURRENT_SUITE = 1;

const SECRET = 'opaque-secret';

const IF_LOST = 'If it is lost for good, see "holdfast server reset-secret".';

function isSecret(text: string): boolean {
  try {
    server.getPublicKey(text);
    return true;
  } catch {
    return false;
  }
}

/** With another secret, every password would look wrong, so start-up stops instead. */
async function loadSecret(db: Kysely<AccountTables>, secrets: Secrets): Promise<string> {
  const file = secrets.pathOf(SECRET);
  const fingerprint = () => db.selectFrom('server_secret').select('fingerprint').executeTakeFirst();
  if ((await fingerprint()) && secrets.read(SECRET) === undefined) {
    throw new StartupError(
      `This database needs the secret that it was created with. Put it back at ${file}. ${IF_LOST}`,
    );
  }
  const secret = secrets.readOrCreate(SECRET, () => server.createSetup());
  if (!isSecret(secret)) {
    throw new StartupError(`${file} is damaged. Put back the secret that this database was created with. ${IF_LOST}`);
  }
  await db
    .insertInto('server_secret')
    .values({ fingerprint: hashSecret(secret) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  if (!(await fingerprint())?.fingerprint.equals(hashSecret(secret))) {
    throw new StartupError(
      `${file} is not the secret that this database was created with. Put the right one back. ${IF_LOST}`,
    );
  }
  return secret;
}

/**
 * Ties the database to the secret that is in place, or to a new one. No password record is deleted, so if the old
 * secret turns up, putting it back and resetting again makes its passwords work again.
 */
export async function resetSecret(db: Kysely<AccountTables>, secrets: Secrets, isConfirmed: boolean): Promise<number> {
  await ready;
  const [file, present] = [secrets.pathOf(SECRET), secrets.read(SECRET)];
  const expected = await db.selectFrom('server_secret').select('fingerprint').executeTakeFirst();
  if (!expected) throw new StartupError('This database has never had a secret, so there is nothing to reset.');
  if (present !== undefined && expected.fingerprint.equals(hashSecret(present))) {
    throw new StartupError(`${file} is the right secret for this database, so nothing was reset.`);
  }
  const { accounts } = await db
    .selectFrom('credentials')
    .select(sql<number>`count(*)`.as('accounts'))
    .where(sql`coalesce(lost_secret, ${expected.fingerprint})`, '<>', hashSecret(present ?? ''))
    .executeTakeFirstOrThrow();
  if (!isConfirmed) return accounts;
  if (present !== undefined && !isSecret(present)) fs.renameSync(file, `${file}.damaged-${Date.now()}`);
  const secret = secrets.readOrCreate(SECRET, () => server.createSetup());
  const fingerprint = hashSecret(secret);
  await db.transaction().execute(async (trx) => {
    await trx
      .updateTable('credentials')
      .set({ lost_secret: sql`nullif(coalesce(lost_secret, ${expected.fingerprint}), ${fingerprint})` })
      .execute();
    await trx
      .updateTable('server_secret')
      .set({ fingerprint, reset_at: sql`now()` })
      .execute();
  });
  return accounts;
}

/** Whether the secret in place is the one that this database needs. */
export async function verifySecret(
  db: Kysely<AccountTables>,
  secrets: Secrets,
): Promise<'right' | 'wrong' | 'missing'> {
  const [needed, present] = [await db.selectFrom('server_secret').selectAll().executeTakeFirst(), secrets.read(SECRET)];
  if (!needed) return 'right';
  if (present === undefined) return 'missing';
  return needed.fingerprint.equals(hashSecret(present)) ? 'right' : 'wrong';
}

function readMessage<Result>(field: string, read: () => Result): Result {
  try {
    return read();
  } catch {
    throw new ApiError('invalid-request', `The value of ${field} is not an OPAQUE message.`, { field });
  }
}

export async function openOpaqueServer(db: Kysely<AccountTables>, secrets: Secrets) {
  await ready;
  const serverSetup = await loadSecret(db, secrets);
  return {
    /** For what must not be readable from the database alone, and is void anyway once this secret is lost. */
    deriveKey: (label: string) => Buffer.from(hkdfSync('sha256', serverSetup, '', `holdfast/${label}`, 32)),

    respondToRegistration: (userIdentifier: string, registrationRequest: string) =>
      readMessage('request', () =>
        server.createRegistrationResponse({ serverSetup, userIdentifier, registrationRequest }),
      ).registrationResponse,

    /** With no record, the answer is made up, and cannot be told from a real one. */
    respondToLogin: (userIdentifier: string, startLoginRequest: string, record: Buffer | undefined) =>
      readMessage('request', () =>
        server.startLogin({
          serverSetup,
          userIdentifier,
          startLoginRequest,
          registrationRecord: record?.toString('base64url'),
        }),
      ),

    /** Accepts a replay, so each state must be used once. */
    isProofValid(serverLoginState: string, finishLoginRequest: string): boolean {
      try {
        server.finishLogin({ serverLoginState, finishLoginRequest });
        return true;
      } catch {
        return false;
      }
    },
  };
}

export type OpaqueServer = Awaited<ReturnType<typeof openOpaqueServer>>;

/** When the secret was reset, for as long as any account has a password that needs another one. */
export async function pendingSecretReset(db: Kysely<AccountTables>): Promise<string | null> {
  const reset = await db
    .selectFrom('server_secret')
    .innerJoin('credentials', (join) => join.on('lost_secret', 'is not', null))
    .select('reset_at')
    .limit(1)
    .executeTakeFirst();
  return reset?.reset_at?.toISOString() ?? null;
}
