import { type Feature, HoldfastError, planAllows, planNeededFor, PLANS } from '@holdfast/contracts';
import { createMemoryStore, SyncEngine, vaultItems, type VaultItems } from '@holdfast/vault-core';
import { type Session, withSession } from '../account/session.ts';
import { warn } from '../terminal.ts';

export interface OpenVault extends Session {
  engine: SyncEngine;
  items: VaultItems;
}

/** The vault is fetched and checked afresh for each command, and nothing of it is written to disk. */
export function withVault<Result>(work: (vault: OpenVault) => Promise<Result>, feature?: Feature): Promise<Result> {
  return withSession(async (session) => {
    if (feature && !planAllows(session.user.subscriptionPlan, feature))
      throw new HoldfastError('plan-required', `This needs the ${PLANS[planNeededFor(feature)].name} plan.`);
    const engine = await SyncEngine.open({
      api: session.api,
      keys: session.keys,
      store: createMemoryStore(),
      automatic: false,
    });
    const { error, problems } = await engine.sync();
    if (error) throw new HoldfastError(error.code, error.message);
    if (problems.length > 0) warn(['The server’s copy of your vault failed a check. Open it in a browser to see why.']);
    return work({ ...session, engine, items: vaultItems(engine) });
  });
}
