/** What stands between a proved password and a session: the second factor, and then the plan's device limit. */
import { randomBytes } from 'node:crypto';
import {
  ApiError,
  type Device,
  type PaidPlanId,
  planNeededFor,
  PLANS,
  type SignedIn,
  type SignInStep,
} from '@holdfast/contracts';
import { sql } from 'kysely';
import { hashSecret } from '../credentials/bytes.ts';
import {
  reportNewDevice,
  applyDeviceLimit,
  findKnownDevice,
  knownDevices,
  recordSignIn,
  SLOTLESS_TYPES,
} from '../devices/devices.ts';
import { readCredit } from '../plans/credit.ts';
import { isFreeToTake } from '../plans/free-upgrade.ts';
import { choosePlan } from '../plans/subscription.ts';
import { factorsOf } from '../second-factor/factors.ts';
import { keyRequestOptions } from '../second-factor/security-key.ts';
import type { Payments } from '../settings.ts';
import type { Change } from '../users/change.ts';
import { readUser, readWrappedKeys } from '../users/users.ts';
import { isRemembered, lastFactorAt } from './remembered-factor.ts';

export interface Attempt {
  epoch: number;
  device: Device;
  /** Where the browser is, which decides the security keys that can answer. */
  origin: string;
  hasFactor: boolean;
  moveHere?: boolean;
  upgrade?: boolean;
  /** Set once there is a ticket, so that going round again buys no more time. */
  expiresAt?: Date;
  /** The device of the locked session that the request came with, if it is this user's. */
  sessionDevice?: string;
}

/** A refusal is returned and not thrown, so that its ticket and its log entry are committed. */
export type SignInOutcome = { answer: SignedIn; deviceId: string } | ApiError;

async function issueTicket(
  { trx, user }: Change,
  { epoch, expiresAt }: Attempt,
  hasFactor: boolean,
  challenge?: string,
): Promise<string> {
  const ticket = randomBytes(32).toString('base64url');
  await trx
    .insertInto('transient_tickets')
    .values({
      id_hash: hashSecret(ticket),
      user_id: user.id,
      epoch,
      has_factor: hasFactor,
      challenge,
      expires_at: expiresAt ?? sql`now() + interval '10 minutes'`,
    })
    .execute();
  return ticket;
}

async function findFreeUpgrade({ trx, user }: Change, payments: Payments): Promise<PaidPlanId | undefined> {
  // A closed account cannot take a plan.
  if (user.erase_at !== null) return undefined;
  const plan = planNeededFor('device-dashboard');
  const { credit } = await readCredit(trx, user.id);
  return isFreeToTake(payments, user, credit, plan) ? plan : undefined;
}

export async function completeSignIn(change: Change, payments: Payments, attempt: Attempt): Promise<SignInOutcome> {
  const { trx, user } = change;
  // Said only here, to someone who has proved the password.
  if (!user.is_active) throw new ApiError('account-suspended');
  const known = await findKnownDevice(trx, user.folded_username, attempt.device.token);
  // The command keeps no session between runs, so its device token stands for one.
  const isUnlock =
    known !== undefined && (known.id === attempt.sessionDevice || (known.type === 'command' && known.is_active));

  const factors = await factorsOf(trx, user.id);
  // An unlock carries the time over unchanged, so no amount of use puts off the next code.
  const rememberedAt = isUnlock ? lastFactorAt(known, factors) : null;
  const factorAt = attempt.hasFactor && factors.length > 0 ? new Date() : rememberedAt;
  if (factors.length > 0 && !isRemembered(factorAt)) {
    const keyOptions = await keyRequestOptions(attempt.origin, factors);
    const ticket = await issueTicket(change, attempt, false, keyOptions?.challenge);
    const step: SignInStep = {
      ticket,
      hasApp: factors.some(({ kind }) => kind === 'app'),
      keyOptions: keyOptions && { ...keyOptions },
    };
    return new ApiError('second-factor-required', undefined, step);
  }

  const others = (await knownDevices(trx, user.id).execute()).filter(
    ({ id, is_active, type }) => is_active && id !== known?.id && !SLOTLESS_TYPES.includes(type),
  );
  const takesSlot = !SLOTLESS_TYPES.includes(known?.type ?? attempt.device.type);
  const exceedsPlan = () => takesSlot && others.length >= (PLANS[change.user.subscription_plan].devices ?? Infinity);
  const freeUpgrade = exceedsPlan() ? await findFreeUpgrade(change, payments) : undefined;
  if (freeUpgrade && attempt.upgrade) await choosePlan(change, payments, freeUpgrade);
  const isOverLimit = exceedsPlan();
  if (isOverLimit && !attempt.moveHere) {
    const step: SignInStep = {
      ticket: await issueTicket(change, attempt, true),
      devices: others.map(({ name }) => name),
      freeUpgrade,
    };
    return new ApiError('device-limit', undefined, step);
  }

  const { deviceId, isNew } = await recordSignIn(change, attempt.device, factorAt);
  if (isNew) await reportNewDevice(change, deviceId, attempt.device);
  else if (!isUnlock || attempt.hasFactor || (known.type === 'command' && known.last_address !== change.actor.address))
    await change.log('signed-in');
  if (isOverLimit) {
    await applyDeviceLimit(change);
    await change.log('device-moved', `From ${others.map(({ name }) => name).join(', ')}`);
  }
  return { deviceId, answer: { user: await readUser(trx, user.id), ...(await readWrappedKeys(trx, user.id)) } };
}
