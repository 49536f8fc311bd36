import { ApiError, type Check, PAID_PLANS, PLANS, type ScanSummary } from '@holdfast/contracts';
import { plural } from '@holdfast/humanize';
import {
  type Caller,
  createRateLimiter,
  type Emit,
  randomSecret,
  schemaOf,
  type ServiceContext,
} from '@holdfast/service-kit';
import { sql, type Transaction } from 'kysely';
import { requestLookUp } from './addresses.ts';
import { reportAlerts, type Recorder } from './report-alerts.ts';
import { bySeverityThenNewest, listScanned } from './list.ts';
import { setMark } from './marks.ts';
import { recordResults } from './record.ts';
import { scanRequester } from './request-scans.ts';
import { openScanJobs } from './scan-job.ts';
import { scanAndWait, summarize } from './scan-now.ts';
import { scheduleScans, ensureAccountRow } from './schedule.ts';
import { lockSubject, lockSubjectByKey, subjectsOf, toSubject } from './subjects.ts';
import type { ScanTables } from './tables.ts';
import type { CheckResult, ScanDefinition, ScannedSubject, Subject } from './types.ts';

const PER_HOUR = { account: 120, address: 600 };

export interface Requester {
  caller: Caller;
  address: string;
  isPrivate: boolean;
}

export interface SubjectChange<Data> {
  trx: Transaction<ScanTables>;
  emit: Emit;
  subject: Subject<Data>;
  /** Resolves to the number of new findings. */
  record: (results: readonly CheckResult[]) => Promise<number>;
  setData: (data: Data) => Promise<void>;
  /** Resolves to the job's id. */
  queueScan: (requester: Requester) => Promise<string | undefined>;
}

type AfterChange<Data> = (change: SubjectChange<Data>) => Promise<unknown>;

/** Everything that a scan service does with its subjects. Its schema must have had `scanTables` and `markTimes`. */
export async function openScans<Data extends object, Tables extends ScanTables = ScanTables>(
  service: ServiceContext<Tables>,
  ownDefinition: ScanDefinition<Data, NoInfer<Tables>> | ScanDefinition<Data>,
) {
  const context = service as unknown as ServiceContext<ScanTables>;
  const definition = ownDefinition as unknown as ScanDefinition<Data>;
  const { db, commit, name } = context;
  const { noun, limit, scan } = definition;
  const recorder: Recorder = {
    service: name,
    alert: definition.alert,
    breached(subject) {
      const own = subject as Subject<Data>;
      return definition.identifierOf?.(own) ?? { type: 'email', value: definition.addressOf?.(own) ?? subject.label };
    },
  };
  const limiter = createRateLimiter(db, randomSecret(context.secrets, `${name}-rate-limit-key`));
  const queue = typeof scan === 'function' ? await openScanJobs(context, definition, scan, recorder) : scan;
  const requestScans = scanRequester(name, queue);
  await scheduleScans(context, definition, requestScans);
  context.every('Sweeping rate limits', 10 * 60_000, () => limiter.sweep());
  // One that the user marked as resolved stays while its cause does, or the next scan would raise it again.
  const fixed = { table: `${schemaOf(name)}.findings`, where: sql`resolved_by = 'scan'`, by: 'resolved_at' };
  context.retain([{ ...fixed, days: 365, newest: { count: 200, per: ['subject_id'] } }]);

  const spend = (what: string, { caller, address }: Requester) =>
    limiter.spend(
      { name: `${what} account ${caller.userId}`, max: PER_HOUR.account, minutes: 60 },
      { name: `${what} address ${address}`, max: PER_HOUR.address, minutes: 60 },
    );

  function changeOf(trx: Transaction<ScanTables>, emit: Emit, subject: Subject<Data>): SubjectChange<Data> {
    emit('scans.changed', { userId: subject.userId, service: name });
    return {
      trx,
      emit,
      subject,
      record: (results) => recordResults(trx, emit, recorder, subject, results),
      setData: async (data) => {
        await trx.updateTable('subjects').set({ data }).where('id', '=', subject.id).execute();
      },
      queueScan: async ({ isPrivate }) => (await requestScans(trx, emit, [subject.id], isPrivate)).jobIds[0],
    };
  }

  /** One transaction that locks the subject. Another user's id is not found. */
  const change = <Result>(userId: string, id: string, work: (change: SubjectChange<Data>) => Promise<Result>) =>
    commit(async (trx, emit) => {
      const subject = await lockSubject<Data>(trx, name, userId, id);
      if (!subject) throw new ApiError('not-found', `There is no such ${noun}.`);
      return work(changeOf(trx, emit, subject));
    });

  function limitError({ plan }: Caller): ApiError {
    const better = PAID_PLANS.find((each) => limit(each) > limit(plan));
    const message = `The ${PLANS[plan].name} plan covers ${plural(limit(plan), noun)}. Remove one first`;
    if (!better) return new ApiError('conflict', `${message}.`);
    return new ApiError('plan-required', `${message}, or upgrade to ${PLANS[better].name} for ${limit(better)}.`, {
      plan: better,
    });
  }

  /** Its findings and alerts go with it. */
  const remove = (userId: string, id: string, after?: AfterChange<Data>) =>
    change(userId, id, async (removing) => {
      const { trx, emit, subject } = removing;
      const open = await trx
        .selectFrom('findings')
        .selectAll()
        .where('subject_id', '=', id)
        .where('resolved_at', 'is', null)
        .execute();
      await reportAlerts(
        trx,
        emit,
        recorder,
        subject,
        open.map((row) => ({ ...row, resolved_at: new Date() })),
      );
      if (definition.addressOf) await requestLookUp(trx, emit, name, subject, null);
      await trx.deleteFrom('subjects').where('id', '=', id).execute();
      await after?.(removing);
    });

  const list = (caller: Pick<Caller, 'userId' | 'plan'>) => listScanned(db, definition, queue, caller);

  return {
    limiter,
    change,
    /** As `change`, within a job's own transaction. Resolves to nothing if the user has no subject with this key. */
    async lockByKey(trx: Transaction<Tables>, emit: Emit, userId: string, key: string) {
      const own = trx as unknown as Transaction<ScanTables>;
      const subject = await lockSubjectByKey<Data>(own, name, userId, key);
      return subject && changeOf(own, emit, subject);
    },
    list,
    findings: async (caller: Caller) =>
      (await list(caller)).flatMap(({ findings }) => findings).sort(bySeverityThenNewest),

    /** `key` is what makes two subjects the same. Nothing is scanned unless `after` queues it. Resolves to its id. */
    async add(
      requester: Requester,
      fields: { key: string; label: string; data: Data; vaultId?: string | null },
      after?: AfterChange<Data>,
    ): Promise<string> {
      await spend('add', requester);
      const { caller } = requester;
      const { key, label, data, vaultId = null } = fields;
      return commit(async (trx, emit) => {
        await ensureAccountRow(trx, caller);
        // The lock serializes additions, or each would see room for one more.
        await trx.selectFrom('accounts').select('plan').where('user_id', '=', caller.userId).forUpdate().execute();
        const others = await subjectsOf(trx, caller.userId).execute();
        if (others.some((other) => other.key === key))
          throw new ApiError('conflict', `You have added that ${noun} already.`);
        if (others.length >= limit(caller.plan)) throw limitError(caller);
        const row = await trx
          .insertInto('subjects')
          .values({ user_id: caller.userId, key, label, data, vault_id: vaultId })
          .returningAll()
          .executeTakeFirstOrThrow();
        const added = changeOf(trx, emit, toSubject(row));
        await after?.(added);
        return row.id;
      });
    },

    remove,
    async removeAll(userId: string, after?: AfterChange<Data>): Promise<{ success: true }> {
      for (const { id } of await subjectsOf(db, userId).execute()) await remove(userId, id, after);
      return { success: true };
    },

    /** The mark lasts until the finding's cause goes, becomes another or gets worse. */
    resolve: (userId: string, findingId: string) => setMark(context, recorder, { userId, findingId, isMarked: true }),
    reopen: (userId: string, findingId: string) => setMark(context, recorder, { userId, findingId, isMarked: false }),

    /** Scans one subject, or all that the plan covers, and waits a few seconds. `checksOf` picks the checks to count. */
    async scanNow(
      requester: Requester,
      id?: string,
      checksOf = (subject: ScannedSubject<Data>): Check[] => subject.checks,
    ): Promise<ScanSummary> {
      const { caller } = requester;
      const all = await subjectsOf(db, caller.userId).execute();
      const ids = all
        .slice(0, limit(caller.plan))
        .map((row) => row.id)
        .filter((each) => id === undefined || each === id);
      if (id && ids.length === 0)
        throw all.some((row) => row.id === id)
          ? limitError(caller)
          : new ApiError('not-found', `There is no such ${noun}.`);
      await spend('scan', requester);
      const { since, finished } = await scanAndWait(context, requestScans, requester, ids);
      const scanned = (await list(caller)).filter((subject) => ids.includes(subject.id));
      const findings = scanned.flatMap((subject) => subject.findings);
      return { finished, ...summarize(scanned.flatMap(checksOf), findings, since) };
    },
  };
}

export type Scans<Data extends object, Tables extends ScanTables = ScanTables> = Awaited<
  ReturnType<typeof openScans<Data, Tables>>
>;
