import { type JobKind, RetryLater } from '@holdfast/service-kit';
import type { Kysely, Transaction } from 'kysely';
import type { MailContext } from '../context.ts';
import type { EmailContent, EmailState, MailTables } from '../tables.ts';
import type { EmailRef } from './compose.ts';
import type { SendJob } from './queue-email.ts';
import { classifyFailure, SEND_TIMEOUT_SECONDS, smtpDelivery } from './smtp.ts';

const MAX_BACKOFF_SECONDS = 30 * 60;
const GIVE_UP_MS = 5 * 24 * 60 * 60 * 1000;

const findWaiting = (db: Kysely<MailTables>, id: string) =>
  db
    .selectFrom('letters')
    .select(['id', 'user_id', 'kind', 'content', 'created_at'])
    .where('id', '=', id)
    .where('state', '=', 'waiting')
    .$narrowType<{ content: EmailContent }>()
    .executeTakeFirst();

/** A refusal, or giving up, is the job's result and not its failure: the text is deleted, so nothing is left to retry. */
export function sendEmailJob({ db, log, files, mail }: MailContext): JobKind<MailTables, SendJob, string | null> {
  const deliver = mail.smtp ? smtpDelivery(mail.smtp, mail.from) : files.write;

  const finish =
    (email: EmailRef, state: EmailState, failure: string | null) => async (trx: Transaction<MailTables>) => {
      const { numUpdatedRows } = await trx
        .updateTable('letters')
        .set({ state, failure, content: null })
        .where('id', '=', email.id)
        .executeTakeFirstOrThrow();
      // It was deleted while its file was being written.
      if (!numUpdatedRows) await files.remove(email);
    };

  return {
    // Mail servers limit a client's connections, and this keeps emails in order.
    concurrency: 1,
    // Longer than any send, so that a worker which cannot reach the database has finished before another starts.
    leaseSeconds: 2 * SEND_TIMEOUT_SECONDS,
    // An email is given up by its age, below.
    maxAttempts: Infinity,
    backoffSeconds: (attempt) => Math.min(2 ** attempt, MAX_BACKOFF_SECONDS),
    abortsOnShutdown: false,
    // People can still sign in then, so owners must still hear of it.
    pausesOnFullDisk: false,
    emitsChanges: false,

    async run({ data, attempt }) {
      const email = await findWaiting(db, data.emailId);
      // It was withdrawn or deleted while an earlier attempt ran.
      if (!email) return () => Promise.resolve();
      const failure = await deliver(email).then(() => undefined, classifyFailure);
      if (!failure) return finish(email, 'sent', null);

      const { cause, isPermanent } = failure;
      const about = { emailId: email.id, kind: email.kind, attempts: attempt, cause };
      if (isPermanent || Date.now() - email.created_at.getTime() > GIVE_UP_MS) {
        log.error(about, isPermanent ? 'An email was refused' : 'An email was given up after five days');
        return finish(email, isPermanent ? 'refused' : 'expired', cause);
      }
      log.warn(about, 'An email could not be sent, and will be tried again');
      throw new RetryLater(cause);
    },
  };
}
