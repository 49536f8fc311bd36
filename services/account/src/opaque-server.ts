/**
 * The server's half of OPAQUE. Its secret is a file, not a row, so a stolen database alone gives nothing to guess
 * passwords against. Whoever has both can guess, at the cost of one Argon2id for each try.
 */
import { ApiError } from '@holdfast/contracts';
import { type Secrets, StartupError } from '@holdfast/service-kit';
import { ready, server } from '@serenity-kit/opaque';
import type { Kysely } from 'kysely';
import { hashSecret } from './hash.ts';
import type { AccountTables } from './tables.ts';

/** The suite of new accounts, and the one named for a user who does not exist. */
export const CURRENT_SUITE = 1;

const SECRET = 'opaque-secret';

/** With another secret, every password would look wrong, so start-up stops instead. */
async function loadSecret(db: Kysely<AccountTables>, secrets: Secrets): Promise<string> {
  const file = secrets.pathOf(SECRET);
  const fingerprint = () => db.selectFrom('server_secret').select('fingerprint').executeTakeFirst();
  if ((await fingerprint()) && secrets.read(SECRET) === undefined) {
    throw new StartupError(`This database needs the secret that it was created with. Put it back at ${file}.`);
  }
  const secret = secrets.readOrCreate(SECRET, () => server.createSetup());
  try {
    server.getPublicKey(secret);
  } catch {
    throw new StartupError(`${file} is damaged. Put back the secret that this database was created with.`);
  }
  await db
    .insertInto('server_secret')
    .values({ fingerprint: hashSecret(secret) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  if (!(await fingerprint())?.fingerprint.equals(hashSecret(secret))) {
    throw new StartupError(`${file} is not the secret that this database was created with. Put the right one back.`);
  }
  return secret;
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
    answerRegistration: (userIdentifier: string, registrationRequest: string) =>
      readMessage('request', () =>
        server.createRegistrationResponse({ serverSetup, userIdentifier, registrationRequest }),
      ).registrationResponse,

    /** With no record, the answer is made up, and cannot be told from a real one. */
    answerLogin: (userIdentifier: string, startLoginRequest: string, record: Buffer | undefined) =>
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
