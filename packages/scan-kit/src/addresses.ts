/** Breach sources are called by `dark-web` alone, so other services ask it by event. */
import { type Emit, PREPARED, type ServiceContext } from '@holdfast/service-kit';
import { type Kysely, sql } from 'kysely';
import { ADDRESS_CHECK, addressResult } from './address-check.ts';
import type { Recorder } from './report-alerts.ts';
import { recordResults } from './record.ts';
import { lockSubject, tableOf } from './subjects.ts';
import type { ScanTables } from './tables.ts';
import { databaseTime, waitForChange } from './time.ts';
import type { CheckResult, Subject } from './types.ts';

const WAIT_MS = 4000;

export async function requestLookUp(
  trx: Kysely<ScanTables>,
  emit: Emit,
  service: string,
  { id, userId }: Subject<unknown>,
  address: string | null,
  isPrivate?: boolean,
): Promise<Date> {
  const at = await databaseTime(trx);
  emit('address.wanted', { userId, service, subjectId: id, address, at: at.toISOString(), isPrivate });
  return at;
}

/** Resolves to the function that requests a look-up. It returns only failures, since a consumer records the reports. */
export async function openAddressLookUps<Data>(
  context: ServiceContext<ScanTables>,
  recorder: Recorder,
  addressOf: (subject: Subject<Data>) => string | null,
) {
  const { db, commit, consume, name } = context;
  await consume(
    'addresses',
    'address.reported',
    async ({ data: { userId, service, subjectId, address, at, report } }) => {
      if (service !== recorder.service) return;
      await commit(async (trx, emit) => {
        const subject = await lockSubject<Data>(trx, name, userId, subjectId);
        if (subject && addressOf(subject) === address)
          await recordResults(trx, emit, recorder, subject, [{ ...addressResult(report), asOf: new Date(at) }]);
      });
    },
  );

  return async (subject: Subject<Data>, signal: AbortSignal, isPrivate?: boolean): Promise<CheckResult[]> => {
    const address = addressOf(subject);
    if (address === null) return [{ ...ADDRESS_CHECK, failure: 'No email address was given for this account.' }];
    // With its row locked, so that this cannot overtake the event that says the address is gone.
    const asOf = await commit(async (trx, emit) => {
      const current = await lockSubject<Data>(trx, name, subject.userId, subject.id);
      return current && addressOf(current) === address
        ? requestLookUp(trx, emit, recorder.service, current, address, isPrivate)
        : undefined;
    });
    if (!asOf) return [];
    const answer = sql`select 1 from ${tableOf(name, 'checks')}
      where subject_id = ${subject.id} and name = ${ADDRESS_CHECK.name} and tried_at >= ${asOf} ${PREPARED}`;
    const isAnswered = async () => (await answer.execute(db)).rows.length > 0;
    if (await waitForChange(context, subject.userId, isAnswered, WAIT_MS, signal)) return [];
    return [
      {
        ...ADDRESS_CHECK,
        asOf,
        failure: 'The breach look-up has not answered yet. Its result will appear here when it does.',
      },
    ];
  };
}
