import type { LetterCounts } from '@holdfast/contracts';
import { type Kysely, sql } from 'kysely';
import type { LetterState, MailTables } from '../tables.ts';

const inState = <State extends LetterState>(state: State) =>
  sql<number>`count(*) filter (where state = ${state})`.as(state);

export function countLetters(db: Kysely<MailTables>): Promise<LetterCounts> {
  const lastFailure = db
    .selectFrom('letters')
    .select('failure')
    .where('failure', 'is not', null)
    .orderBy('created_at', 'desc')
    .limit(1);
  return db
    .selectFrom('letters')
    .select([inState('waiting'), inState('refused'), inState('expired'), inState('capped')])
    .select(lastFailure.as('lastFailure'))
    .executeTakeFirstOrThrow();
}
