/** A script cannot read a warning, so the command neither shows nor changes a vault about which anything was found. */
import { type Api, HoldfastError } from '@holdfast/contracts';
import type { VaultKeys } from '@holdfast/crypto';
import { createMemoryStore, type FindingKind, SyncEngine, type VaultStore } from '@holdfast/vault-core';
import type { SeenStates } from './seen-states.ts';

const NEEDS_UPDATE = 'Part of your vault was written by a newer Holdfast, or is damaged. Update this command.';
const ROLLED_BACK =
  'The server’s copy of your vault is older than one that this computer has seen, so its passwords may be out of date. ' +
  'If the server was restored from a backup, sign in on a browser that has the newer copy, which puts it back. ' +
  'If none has, run "holdfast accept-rollback".';

const SENTENCES: Partial<Record<FindingKind, string>> = {
  fork: ROLLED_BACK,
  newer: NEEDS_UPDATE,
  'unknown-suite': NEEDS_UPDATE,
};

export function requireNoFindings({ status: { problems, notices } }: SyncEngine): void {
  const [finding] = [...problems, ...notices];
  if (!finding) return;
  throw new HoldfastError(
    'vault-in-doubt',
    SENTENCES[finding.kind] ??
      `The server’s copy of your vault failed a check (${finding.kind}). Open it in a browser to see why, and to repair it.`,
  );
}

/** Records stay in memory. A state reaches the disk only if nothing was found, so a finding fails the next run too. */
async function rememberingStore(seen: SeenStates, state: ReturnType<SeenStates['read']>): Promise<VaultStore> {
  const memory = createMemoryStore();
  if (state) await memory.write({ state });
  return {
    ...memory,
    async write(update) {
      if (update.state.notices.length === 0 && !update.state.serverInDoubt) seen.write(update.state);
      await memory.write(update);
    },
  };
}

/** Fetches the whole vault, and checks it against itself and, unless `startsAfresh`, against what was last seen. */
export async function openCheckedEngine(
  { api, keys }: { api: Api; keys: VaultKeys },
  seen: SeenStates,
  { startsAfresh = false } = {},
): Promise<SyncEngine> {
  const engine: SyncEngine = await SyncEngine.open({
    async api(route, input) {
      // The engine would otherwise go on to build on the copy in doubt.
      if (route.method !== 'GET') requireNoFindings(engine);
      return api(route, input);
    },
    keys,
    store: await rememberingStore(seen, startsAfresh ? undefined : seen.read()),
    automatic: false,
  });
  const { error } = await engine.sync('check');
  requireNoFindings(engine);
  if (error) throw new HoldfastError(error.code, error.message);
  return engine;
}
