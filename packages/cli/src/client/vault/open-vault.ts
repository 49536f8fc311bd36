import path from 'node:path';
import { type Feature, HoldfastError, planAllows, planNeededFor, PLANS } from '@holdfast/contracts';
import { type SyncEngine, vaultItems, type VaultItems } from '@holdfast/vault-core';
import { configDir } from '../account/config.ts';
import { type Session, withSession } from '../account/session.ts';
import { openCheckedEngine, requireNoFindings } from './checked-engine.ts';
import { openSeenStates } from './seen-states.ts';

export interface OpenVault extends Session {
  engine: SyncEngine;
  items: VaultItems;
}

/** By the vault's id, which is sealed in the keyring. A server could name another user id to be met with no memory. */
export const seenStatesOf = ({ keys }: Session) =>
  openSeenStates(path.join(configDir(), 'vaults', encodeURIComponent(keys.vaultId)));

/** The vault is fetched and checked afresh for each command. Print a secret only once this has resolved. */
export function withVault<Result>(work: (vault: OpenVault) => Promise<Result>, feature?: Feature): Promise<Result> {
  return withSession(async (session) => {
    if (feature && !planAllows(session.user.subscriptionPlan, feature))
      throw new HoldfastError('plan-required', `This needs the ${PLANS[planNeededFor(feature)].name} plan.`);
    const engine = await openCheckedEngine(session, seenStatesOf(session));
    const result = await work({ ...session, engine, items: vaultItems(engine) });
    // The work may have synced again.
    requireNoFindings(engine);
    return result;
  });
}
