/** All that a look-up needs from the database, in one statement, since each round trip costs more than its query. */
import type { ApprovalState, BreachMark } from '@holdfast/contracts';
import { PREPARED } from '@holdfast/service-kit';
import { sql } from 'kysely';
import type { ListRow } from '../lists/list-sources.ts';
import type { DarkWebTables, Db, LookUp } from '../tables.ts';

export interface LookUpState {
  /** Whatever asks after this time is not seen here, and has the next job. */
  now: Date;
  /** When a scan last asked, in any service. Null if none has. */
  askedAt: Date | null;
  /** The other services' requests. */
  wants: { service: string; subjectId: string; address: string }[];
  /** Which of the breaches its user has dealt with. */
  marks: BreachMark[];
  lookUps: LookUp[];
  lists: ListRow[];
  confirmation: DarkWebTables['confirmations']['state'] | null;
  approval: ApprovalState | null;
  /** When `mail` was last asked, about any address, and said that this server sends none. */
  noMailAt: Date | null;
}

/** JSON gives a time as text. */
const toDate = (time: Date | string | null) => (time === null ? null : new Date(time));

export async function readState(db: Db, userId: string, key: string): Promise<LookUpState> {
  const { rows } = await sql<LookUpState>`
    select date_trunc('milliseconds', now()) as now,
      greatest(
        (select requested_at from dark_web.subjects where user_id = own.user_id and key = own.key),
        (select max(at) from dark_web.wants where user_id = own.user_id and key = own.key)) as "askedAt",
      (select coalesce(json_agg(want), '[]') from (
        select service, subject_id as "subjectId", address
        from dark_web.wants where user_id = own.user_id and key = own.key) as want) as wants,
      (select coalesce(json_agg(mark), '[]') from (
        select breach as key, is_marked as "isMarked", at
        from dark_web.marks where user_id = own.user_id and key = own.key) as mark) as marks,
      (select coalesce(json_agg(look_up), '[]') from (
        select source, credit, breaches, answered_at, tried_at, failure, failures, retry_at, is_queued
        from dark_web.look_ups where user_id = own.user_id and key = own.key) as look_up) as "lookUps",
      (select coalesce(json_agg(list order by number), '[]') from (
        select number, name, date, data_classes, counts, key_fingerprint
        from dark_web.lists where state = 'ready') as list) as lists,
      (select state from dark_web.confirmations where user_id = own.user_id and key = own.key) as confirmation,
      (select state from dark_web.approvals where user_id = own.user_id and key = own.key) as approval,
      (select max(asked_at) from dark_web.confirmations where state = 'no-mail') as "noMailAt"
    from (select ${userId}::uuid as user_id, ${key}::text as key) as own ${PREPARED}`.execute(db);
  const [state] = rows as [LookUpState];
  return {
    ...state,
    marks: state.marks.map((mark) => ({ ...mark, at: new Date(mark.at).toISOString() })),
    lookUps: state.lookUps.map((lookUp) => ({
      ...lookUp,
      answered_at: toDate(lookUp.answered_at),
      tried_at: new Date(lookUp.tried_at),
      retry_at: toDate(lookUp.retry_at),
    })),
  };
}
