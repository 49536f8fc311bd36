import { ApiError } from '@holdfast/contracts';
import { inSeconds, type ServiceContext } from '@holdfast/service-kit';
import { announce, type Recorder } from './record.ts';
import { lockSubject } from './subjects.ts';
import type { ScanTables } from './tables.ts';

const notFound = () => new ApiError('not-found', 'There is no such finding.');

export function openMarks({ commit }: ServiceContext<ScanTables>, recorder: Recorder) {
  const setMark = (userId: string, findingId: string, isMarked: boolean) =>
    commit(async (trx, emit) => {
      const { subject_id } = await trx
        .selectFrom('findings')
        .select('subject_id')
        .where('id', '=', findingId)
        .executeTakeFirstOrThrow(notFound);
      const subject = await lockSubject(trx, userId, subject_id);
      if (!subject) throw notFound();
      const changed = await trx
        .updateTable('findings')
        .set(isMarked ? { resolved_at: inSeconds(0), resolved_by: 'user' } : { resolved_at: null, resolved_by: null })
        .where('id', '=', findingId)
        .where('resolved_by', 'is not distinct from', isMarked ? null : 'user')
        .returningAll()
        .execute();
      await announce(trx, emit, recorder, subject, changed);
    });

  return Promise.resolve({
    /** The mark lasts as long as the finding's cause does, and gets no worse. */
    resolve: (userId: string, findingId: string) => setMark(userId, findingId, true),
    /** Takes a mark back. A finding that a scan has cleared stays cleared. */
    reopen: (userId: string, findingId: string) => setMark(userId, findingId, false),
  });
}
