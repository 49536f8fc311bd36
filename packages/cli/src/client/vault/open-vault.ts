import path from 'node:path';
import type { Vault } from '@holdfast/client';
import { type Feature, HoldfastError, planAllows, planNeededFor, PLANS } from '@holdfast/contracts';
import { configDir } from '../account/config.ts';
import { type Session, withSession } from '../account/session.ts';
import { checkingAdapters, checkVault, requireNoFindings } from './checked-vault.ts';
import { openSeenStates } from './seen-states.ts';

export type OpenVault = Session & Vault;

/** By the vault's id, which is sealed in the keyring. A server could name another user id to be met with no memory. */
export const seenStatesOf = (vaultId: string) =>
  openSeenStates(path.join(configDir(), 'vaults', encodeURIComponent(vaultId)));

/** The vault is fetched and checked afresh for each command. Print a secret only once this has resolved. */
export function withVault<Result>(work: (vault: OpenVault) => Promise<Result>, feature?: Feature): Promise<Result> {
  return withSession(async (session) => {
    if (feature && !planAllows(session.user.subscriptionPlan, feature))
      throw new HoldfastError('plan-required', `This needs the ${PLANS[planNeededFor(feature)].name} plan.`);
    const vault = await checkVault(await session.account.vault());
    const result = await work({ ...session, ...vault });
    // The work may have synced again.
    requireNoFindings(vault.engine.status);
    return result;
  }, checkingAdapters(seenStatesOf));
}
