import { type Kysely, sql } from 'kysely';
import type { MailSettings } from '../settings.ts';
import type { EmailContent, EmailState, MailContext, MailTables } from '../tables.ts';
import type { EmailFiles } from './email-files.ts';
import { judgeFailure, SEND_TIMEOUT_SECONDS, smtpDelivery } from './smtp.ts';

const POLL_MS = 1000;
const LEASE_SECONDS = 2 * SEND_TIMEOUT_SECONDS;
const LONGEST_WAIT_SECONDS = 30 * 60;
const GIVE_UP_MS = 5 * 24 * 60 * 60 * 1000;

const secondsFromNow = (seconds: number) => sql<Date>`now() + ${seconds}::int * interval '1 second'`;

/** Putting `due_at` off keeps other replicas away, and brings the email back should this process die. */
function claimNext(db: Kysely<MailTables>) {
  const next = db
    .selectFrom('letters')
    .select('id')
    .where('state', '=', 'waiting')
    .where('due_at', '<=', sql<Date>`now()`)
    .orderBy('due_at')
    .limit(1)
    .forUpdate()
    .skipLocked();
  return db
    .updateTable('letters')
    .set({ attempts: sql`attempts + 1`, due_at: secondsFromNow(LEASE_SECONDS) })
    .where('id', '=', next)
    .returning(['id', 'user_id', 'kind', 'content', 'attempts', 'created_at'])
    .$narrowType<{ content: EmailContent }>()
    .executeTakeFirst();
}

type Claimed = NonNullable<Awaited<ReturnType<typeof claimNext>>>;

export function sendEmails({ db, log, every }: MailContext, { smtp, from }: MailSettings, files: EmailFiles): void {
  const deliver = smtp ? smtpDelivery(smtp, from) : files.write;

  async function finish(email: Claimed, state: EmailState, failure: string | null): Promise<void> {
    const { numUpdatedRows } = await db
      .updateTable('letters')
      .set({ state, failure, content: null })
      .where('id', '=', email.id)
      .executeTakeFirstOrThrow();
    // It was erased while its file was being written.
    if (!numUpdatedRows) await files.remove(email);
  }

  async function recordFailure(email: Claimed, error: unknown): Promise<void> {
    const { id, kind, attempts } = email;
    const { cause, isFinal } = judgeFailure(error);
    const about = { email: id, kind, attempts, cause };
    if (isFinal || Date.now() - email.created_at.getTime() > GIVE_UP_MS) {
      log.error(about, isFinal ? 'An email was refused' : 'An email was given up after five days');
      return finish(email, isFinal ? 'refused' : 'expired', cause);
    }
    log.warn(about, 'An email could not be sent, and will be tried again');
    await db
      .updateTable('letters')
      .set({ failure: cause, due_at: secondsFromNow(Math.min(2 ** attempts, LONGEST_WAIT_SECONDS)) })
      .where('id', '=', id)
      .execute();
  }

  // One email a run, so that shutting down waits for no more than one.
  const sender = every('Sending emails', POLL_MS, async () => {
    const email = await claimNext(db);
    if (!email) return;
    await deliver(email).then(
      () => finish(email, 'sent', null),
      (error: unknown) => recordFailure(email, error),
    );
    sender.wake();
  });
}
