import { createHash, createHmac, randomBytes } from 'node:crypto';
import { LIMITS, type PlanId } from '@holdfast/contracts';
import { batched, byPosition, type Database, PREPARED, statementForRows } from '@holdfast/service-kit';
import { type Generated, sql } from 'kysely';

interface SessionTables {
  transient_sessions: {
    id_hash: Buffer;
    user_id: string;
    device_id: string;
    resume_salt: Buffer | null;
    unlocked_until: Date;
    expires_at: Date;
    proved_until: Date | null;
    ended: Generated<boolean>;
  };
  'account.gateway_access': {
    device_id: string;
    user_id: string;
    username: string;
    plan: PlanId;
    idle_minutes: number;
    is_closed: boolean;
    credential_hash: Buffer | null;
  };
}

export interface Access {
  userId: string;
  deviceId: string;
  username: string;
  plan: PlanId;
  isClosed: boolean;
  /** The master password was proved again a moment ago. */
  isProved: boolean;
  /** It comes from a credential for scheduled runs, and not a session. */
  isCredential?: true;
  /** Derives the key. Null while the session is locked, and for a credential. */
  resumeKey: (() => string) | null;
}

const BATCH_LOOKUPS = 256;
const NOW = sql<Date>`now()`;
const EXPIRY = sql<Date>`now() + interval '30 days'`;
// Browsers report activity once a minute at most, so the server waits a little longer than they do.
const idleDeadline = (deviceId: unknown, minutes?: number) => sql<Date>`now() + interval '1 minute' * coalesce(
  (select coalesce(${minutes ?? null}::int, idle_minutes) + 2
    from account.gateway_access as access where access.device_id = ${deviceId}), 0)`;

const selectAccess = statementForRows<Omit<Access, 'resumeKey'> & { position: number; salt: Buffer | null }>(
  'hex text',
  (asked) => sql`
    select position, access.user_id as "userId", access.device_id as "deviceId", username, plan, is_closed as "isClosed",
      coalesce(proved_until > now(), false) as "isProved", case when unlocked_until > now() then resume_salt end as salt
    from ${asked} as asked
    join gateway.transient_sessions on id_hash = decode(hex, 'hex') join account.gateway_access as access using (device_id)
    where not ended and expires_at > now() ${PREPARED}`,
);

/** Rows hold a hash of the session's id, and a salt in place of its resume key, so a copy of them opens nothing. */
export function openSessionTable(database: Database, secret: string) {
  const db = database.schema<SessionTables>('gateway');
  const hash = (id: string) => createHash('sha256').update(id).digest();
  const update = (id: string) => db.updateTable('transient_sessions').where('id_hash', '=', hash(id));
  const resumeKey = (id: string, salt: Buffer) =>
    createHmac('sha256', secret).update('resume-key').update(salt).update(id).digest('base64url');

  async function findAll(ids: string[]): Promise<(Access | undefined)[]> {
    const asked = ids.map((id) => ({ hex: createHash('sha256').update(id).digest('hex') }));
    const rows = byPosition(ids.length, await selectAccess(db, asked));
    return ids.map((id, position) => {
      const row = rows[position];
      if (!row) return undefined;
      const { userId, deviceId, username, plan, isClosed, isProved, salt } = row;
      const derive = salt && (() => resumeKey(id, salt));
      return { userId, deviceId, username, plan, isClosed, isProved, resumeKey: derive };
    });
  }

  return {
    /** Read for every request, after it has arrived, so a revoked device or a changed plan holds from the next one. */
    find: batched(BATCH_LOOKUPS, findAll),

    /** Those of `ids` that are still unlocked, each with its plan. */
    async unlockedAmong(ids: readonly string[]): Promise<Map<string, PlanId>> {
      const byHash = new Map(ids.map((id) => [hash(id).toString('hex'), id]));
      const { rows } = await sql<{ id_hash: Buffer; plan: PlanId }>`
        select id_hash, plan from gateway.transient_sessions join account.gateway_access using (device_id)
        where id_hash in (select decode(hex, 'hex') from string_to_table(${[...byHash.keys()].join()}, ',') as hex)
          and not ended and expires_at > now() and unlocked_until > now() and resume_salt is not null ${PREPARED}`.execute(
        db,
      );
      return new Map(rows.map(({ id_hash, plan }) => [byHash.get(id_hash.toString('hex')) ?? '', plan]));
    },

    async findCredential(secret: string): Promise<Access | undefined> {
      const row = await db
        .selectFrom('account.gateway_access')
        .select(['user_id as userId', 'device_id as deviceId', 'username', 'plan', 'is_closed as isClosed'])
        .where('credential_hash', '=', createHash('sha256').update(secret, 'base64url').digest())
        .executeTakeFirst();
      return row && { ...row, isProved: false, isCredential: true, resumeKey: null };
    },

    /** Never overwrites, and an ended row stays, so a request in flight cannot revive a session. */
    async start(id: string, userId: string, deviceId: string, { locksWhenIdle = true } = {}): Promise<void> {
      await db
        .insertInto('transient_sessions')
        .values({
          id_hash: hash(id),
          user_id: userId,
          device_id: deviceId,
          resume_salt: randomBytes(32),
          unlocked_until: locksWhenIdle ? idleDeadline(deviceId) : EXPIRY,
          expires_at: EXPIRY,
        })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    },

    /** By the device's own idle time, or else the account's. */
    async extend(id: string, idleMinutes?: number): Promise<void> {
      await update(id)
        .set({ unlocked_until: idleDeadline(sql.ref('transient_sessions.device_id'), idleMinutes) })
        .where('unlocked_until', '>', NOW)
        .execute();
    },

    async prove(id: string): Promise<void> {
      await update(id)
        .set({ proved_until: sql`now() + ${LIMITS.proofMinutes}::int * interval '1 minute'` })
        .execute();
    },

    async lock(id: string): Promise<void> {
      await update(id).set({ resume_salt: null }).execute();
    },

    async end(id: string): Promise<void> {
      await update(id).set({ resume_salt: null, ended: true }).execute();
    },

    async endAll(userId: string): Promise<void> {
      await db
        .updateTable('transient_sessions')
        .set({ resume_salt: null, ended: true })
        .where('user_id', '=', userId)
        .execute();
    },

    async sweep(): Promise<void> {
      // A device that was signed out never comes back under the same id.
      const isOrphan = sql<boolean>`not exists
        (select from account.gateway_access as access where access.device_id = transient_sessions.device_id)`;
      await db
        .deleteFrom('transient_sessions')
        .where((eb) => eb('expires_at', '<=', NOW).or(isOrphan))
        .execute();
      await db
        .updateTable('transient_sessions')
        .set({ resume_salt: null })
        .where('resume_salt', 'is not', null)
        .where('unlocked_until', '<=', NOW)
        .execute();
    },

    /** Fails until `account` has published its view. */
    async isReady(): Promise<boolean> {
      await db.selectFrom('account.gateway_access').select('credential_hash').limit(1).execute();
      return true;
    },
  };
}

export type SessionTable = ReturnType<typeof openSessionTable>;
