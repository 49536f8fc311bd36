import { type AlertKindName, passwordRoutes } from '@holdfast/contracts';
import { generatePassword } from '@holdfast/passwords/generate';
import { ratePassword } from '@holdfast/passwords/strength';
import type { VaultContext } from '../context.ts';

const CALLS_PER_MINUTE = 60;

export function addPasswordRoutes({ route, commit, limiter }: VaultContext): void {
  const spend = (what: string, userId: string) =>
    limiter.spend({ name: `${what} ${userId}`, max: CALLS_PER_MINUTE, minutes: 1 });

  route(passwordRoutes.checkPasswordStrength, async ({ caller, body }) => {
    await spend('rate', caller.userId);
    return ratePassword(body.password);
  });

  route(passwordRoutes.generatePassword, async ({ caller, body }) => {
    await spend('generate', caller.userId);
    return { password: generatePassword(body) };
  });

  // The documented field `vaultId` is the id of an item.
  route(passwordRoutes.recoverPassword, async ({ caller: { userId, deviceId }, body: { vaultId = null } }) => {
    await spend('look-up', userId);
    await commit(async (trx, emit) => {
      await trx.insertInto('lookups').values({ user_id: userId, device_id: deviceId, item_id: vaultId }).execute();
      const kind: AlertKindName = vaultId ? 'password_recovered' : 'recovery_missed';
      emit('alert.reported', {
        userId,
        sequence: 1,
        alerts: [{ kind, key: crypto.randomUUID(), itemId: vaultId, active: true }],
      });
    });
    return vaultId
      ? { success: true, message: 'Password recovered' }
      : { success: false, message: 'No password in your vault matches that site and username.' };
  });
}
