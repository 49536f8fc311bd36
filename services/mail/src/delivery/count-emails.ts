import type { EmailCounts } from '@holdfast/contracts';
import { type Kysely, sql } from 'kysely';
import type { EmailState, MailTables } from '../tables.ts';

const inState = <State extends EmailState>(state: State) =>
  sql<number>`count(*) filter (where state = ${state})`.as(state);

const FAILURE = sql<string | null>`coalesce(letters.failure, jobs.error)`;

export function countEmails(db: Kysely<MailTables>): Promise<EmailCounts> {
  const lastFailure = db
    .selectFrom('letters')
    .leftJoin('jobs', (join) => join.onRef('jobs.id', '=', 'letters.job_id').on('letters.state', '=', 'waiting'))
    .select(FAILURE.as('failure'))
    .where(FAILURE, 'is not', null)
    .orderBy('created_at', 'desc')
    .limit(1);
  return db
    .selectFrom('letters')
    .select([inState('waiting'), inState('refused'), inState('expired'), inState('capped')])
    .select(lastFailure.as('lastFailure'))
    .executeTakeFirstOrThrow();
}
