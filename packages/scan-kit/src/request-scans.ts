import { type Emit, PREPARED } from '@holdfast/service-kit';
import { sql, type Transaction } from 'kysely';
import { type Service, tableOf } from './subjects.ts';
import type { ScanTables } from './tables.ts';
import type { ScanQueue, SubjectRef } from './types.ts';

export interface QueuedScans {
  jobIds: string[];
  keys: string[];
}

/** Queues a scan of each subject that still exists, and moves its schedule on. The caller has checked whose they are. */
export type RequestScans = (
  trx: Transaction<ScanTables>,
  emit: Emit,
  subjectIds: readonly string[],
  isPrivate?: boolean,
) => Promise<QueuedScans>;

export function scanRequester(service: Service, queue: ScanQueue): RequestScans {
  const subjects = tableOf(service, 'subjects');
  return async (trx, emit, subjectIds, isPrivate = false) => {
    // Locked in one order, so that two requests cannot deadlock.
    const { rows } = await sql<SubjectRef>`
      update ${subjects} set requested_at = now()
      where id = any(array(select id from ${subjects} where id = any(${subjectIds}::uuid[]) order by id for update))
      returning id, user_id as "userId", key ${PREPARED}`.execute(trx);
    return { jobIds: await queue.add(trx, emit, rows, isPrivate), keys: rows.map(queue.keyOf) };
  };
}
