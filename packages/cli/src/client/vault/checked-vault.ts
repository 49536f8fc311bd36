/** A script cannot read a warning, so the command neither shows nor changes a vault about which anything was found. */
import type { ClientOptions, Vault, VaultStorage } from '@holdfast/client';
import { HoldfastError } from '@holdfast/contracts';
import type { FindingKind, SyncStatus } from '@holdfast/vault-core';
import { createMemoryStore } from '@holdfast/vault-core/app';
import type { SeenStates } from './seen-states.ts';

const NEEDS_UPDATE = 'Part of your vault was written by a newer Holdfast, or is damaged. Update this command.';
const ROLLED_BACK =
  'The server’s copy of your vault is older than one that this computer has seen, so its passwords may be out of date. ' +
  'If the server was restored from a backup, sign in on a browser that has the newer copy, which puts it back. ' +
  'If none has, run "holdfast accept-rollback".';

const MESSAGES: Partial<Record<FindingKind, string>> = {
  fork: ROLLED_BACK,
  newer: NEEDS_UPDATE,
  'unknown-suite': NEEDS_UPDATE,
};

export function requireNoFindings({ problems, notices }: SyncStatus): void {
  const [finding] = [...problems, ...notices];
  if (!finding) return;
  throw new HoldfastError(
    'vault-in-doubt',
    MESSAGES[finding.kind] ??
      `The server’s copy of your vault failed a check (${finding.kind}). Open it in a browser to see why, and to repair it.`,
  );
}

/** Records stay in memory. A state reaches the disk only if nothing was found, so a finding fails the next run too. */
async function rememberingStore(seen: SeenStates, state: ReturnType<SeenStates['read']>): Promise<VaultStorage> {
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

/** Holds each vault against the state that was last seen, unless `startsAfresh`. */
export function checkingAdapters(seenStatesOf: (vaultId: string) => SeenStates, { startsAfresh = false } = {}) {
  return {
    openStore(vaultId) {
      const seen = seenStatesOf(vaultId);
      return rememberingStore(seen, startsAfresh ? undefined : seen.read());
    },
    // The engine would otherwise go on to build on a copy that failed a check.
    beforeWrite: requireNoFindings,
  } satisfies Partial<ClientOptions>;
}

/** Fetches the whole vault, and rejects unless it passes every check. */
export async function checkVault(vault: Vault): Promise<Vault> {
  const status = await vault.engine.sync('check');
  requireNoFindings(status);
  if (status.error) throw new HoldfastError(status.error.code, status.error.message);
  return vault;
}
