import { type AlertKindName, ApiError } from '@holdfast/contracts';
import type { SecurityEventKind } from '@holdfast/security-core';
import type { Emit, ServiceContext } from '@holdfast/service-kit';
import { type Selectable, sql, type Transaction, type UpdateObject } from 'kysely';
import type { AccountTables } from '../tables.ts';

type Users = AccountTables['users'];

/** Who is making a change. One that the operator or the server makes has no device or address. */
export interface Actor {
  userId: string;
  deviceId?: string;
  address?: string;
}

export function actorOf({ caller, address }: { caller: { userId: string; deviceId: string }; address: string }) {
  return { userId: caller.userId, deviceId: caller.deviceId, address } satisfies Actor;
}

/** One transaction on one account, whose row it locks, so that changes to an account run one at a time. */
export class Change {
  readonly trx: Transaction<AccountTables>;
  readonly emit: Emit;
  readonly actor: Actor;
  user: Selectable<Users>;

  private constructor(trx: Transaction<AccountTables>, emit: Emit, actor: Actor, user: Selectable<Users>) {
    this.trx = trx;
    this.emit = emit;
    this.actor = { ...actor };
    this.user = user;
  }

  static async run<Result>(
    trx: Transaction<AccountTables>,
    emit: Emit,
    actor: Actor,
    work: (change: Change) => Promise<Result>,
  ): Promise<Result> {
    const signedOut = () => new ApiError('signed-out');
    const user = await trx
      .updateTable('users')
      .set({ sequence: sql`sequence + 1` })
      .where('id', '=', actor.userId)
      .returningAll()
      .executeTakeFirstOrThrow(signedOut);
    const change = new Change(trx, emit, actor, user);
    // The device may have been revoked, or the account suspended, while this request waited for the lock.
    if (actor.deviceId && !(user.is_active && (await change.#device())?.is_active)) throw signedOut();
    const result = await work(change);
    const { id: userId, sequence, username, email, subscription_plan: plan, erase_at, is_active } = change.user;
    // Other services stop working for a suspended account just as for a closed one.
    emit('account.changed', { userId, sequence, username, email, plan, closed: erase_at !== null || !is_active });
    return result;
  }

  async update(values: UpdateObject<AccountTables, 'users'>): Promise<void> {
    this.user = await this.trx
      .updateTable('users')
      .set(values)
      .where('id', '=', this.user.id)
      .returningAll()
      .executeTakeFirstOrThrow();
  }

  /** Adds to the security log, once for each `id`. An email about it goes to the address that the account has at this moment. */
  async log(kind: SecurityEventKind, detail: string | null = null, id: string = crypto.randomUUID()): Promise<void> {
    const { id: userId, username, email } = this.user;
    const entry = { kind, detail, device: (await this.#device())?.name ?? null, address: this.actor.address ?? null };
    const added = await this.trx
      .insertInto('security_events')
      .values({ id, user_id: userId, ...entry })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (added) this.emit('account.security-event', { userId, username, email, at: new Date().toISOString(), ...entry });
  }

  alert(kind: AlertKindName, key: string, active: boolean, subject?: string): void {
    const { id: userId, sequence } = this.user;
    this.emit('alert.reported', { userId, sequence, alerts: [{ kind, key, itemId: null, active, subject }] });
  }

  async #device() {
    const { deviceId } = this.actor;
    if (!deviceId) return undefined;
    return this.trx.selectFrom('devices').select(['name', 'is_active']).where('id', '=', deviceId).executeTakeFirst();
  }
}

export function createChangeRunner(commit: ServiceContext<AccountTables>['commit']) {
  return <Result>(actor: Actor, work: (change: Change) => Promise<Result>) =>
    commit((trx, emit) => Change.run(trx, emit, actor, work));
}
