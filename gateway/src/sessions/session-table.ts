import { createHash, createHmac, randomBytes } from 'node:crypto';
import { LIMITS, type PlanId } from '@holdfast/contracts';
import type { Database } from '@holdfast/service-kit';
import { type Generated, sql } from 'kysely';

interface SessionTables {
  transient_sessions: {
    id_hash: Buffer;
    user_id: string;
    device_id: string;
    resume_salt: Buffer | null;
    unlocked_until: Date;
    expires_at: Date;
    ended: Generated<boolean>;
  };
  'account.gateway_access': { device_id: string; user_id: string; username: string; plan: PlanId };
}

export interface Access {
  userId: string;
  deviceId: string;
  username: string;
  plan: PlanId;
  /** Null while the session is locked. */
  resumeKey: string | null;
}

const NOW = sql<Date>`now()`;
// Browsers report activity once a minute at most, so the server waits a little longer than they do.
const IDLE_DEADLINE = sql<Date>`now() + ${LIMITS.idleMinutes + 2}::int * interval '1 minute'`;

/** Rows hold a hash of the session's id, and a salt in place of its resume key, so a copy of them opens nothing. */
export function openSessionTable(database: Database, secret: string) {
  const db = database.schema<SessionTables>('gateway');
  const hash = (id: string) => createHash('sha256').update(id).digest();
  const update = (id: string) => db.updateTable('transient_sessions').where('id_hash', '=', hash(id));
  const resumeKey = (id: string, salt: Buffer) =>
    createHmac('sha256', secret).update('resume-key').update(salt).update(id).digest('base64url');

  return {
    /** Read on every request, so a revoked device or a changed plan holds from the next one. */
    async find(id: string): Promise<Access | undefined> {
      const row = await db
        .selectFrom('transient_sessions as session')
        .innerJoin('account.gateway_access as access', 'access.device_id', 'session.device_id')
        .select(['access.user_id', 'access.device_id', 'username', 'plan'])
        .select(sql<Buffer | null>`case when unlocked_until > now() then resume_salt end`.as('salt'))
        .where('id_hash', '=', hash(id))
        .where('ended', '=', false)
        .where('expires_at', '>', NOW)
        .executeTakeFirst();
      if (!row) return undefined;
      const { user_id: userId, device_id: deviceId, username, plan, salt } = row;
      return { userId, deviceId, username, plan, resumeKey: salt && resumeKey(id, salt) };
    },

    /** Never overwrites, and an ended row stays, so a request in flight cannot revive a session. */
    async start(id: string, userId: string, deviceId: string): Promise<void> {
      await db
        .insertInto('transient_sessions')
        .values({
          id_hash: hash(id),
          user_id: userId,
          device_id: deviceId,
          resume_salt: randomBytes(32),
          unlocked_until: IDLE_DEADLINE,
          expires_at: sql`now() + interval '30 days'`,
        })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    },

    async extend(id: string): Promise<void> {
      await update(id).set({ unlocked_until: IDLE_DEADLINE }).where('unlocked_until', '>', NOW).execute();
    },

    async lock(id: string): Promise<void> {
      await update(id).set({ resume_salt: null }).execute();
    },

    async end(id: string): Promise<void> {
      await update(id).set({ resume_salt: null, ended: true }).execute();
    },

    async sweep(): Promise<void> {
      await db.deleteFrom('transient_sessions').where('expires_at', '<=', NOW).execute();
      await db
        .updateTable('transient_sessions')
        .set({ resume_salt: null })
        .where('resume_salt', 'is not', null)
        .where((eb) =>
          eb('unlocked_until', '<=', NOW).or(
            eb.not(
              eb.exists(
                eb
                  .selectFrom('account.gateway_access as access')
                  .whereRef('access.device_id', '=', 'transient_sessions.device_id')
                  .select('access.device_id'),
              ),
            ),
          ),
        )
        .execute();
    },

    /** Fails until `account` has published its view. */
    async isReady(): Promise<boolean> {
      await db.selectFrom('account.gateway_access').select('device_id').limit(1).execute();
      return true;
    },
  };
}

export type SessionTable = ReturnType<typeof openSessionTable>;
