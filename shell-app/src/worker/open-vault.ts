import { createApi } from '@holdfast/contracts';
import { SyncEngine, type SyncStatus, type Unlocked } from '@holdfast/vault-core';
import { openIdbStore } from './idb-store.ts';
import { startLiveSync } from './live-sync.ts';

export type VaultListener = (status: SyncStatus, recordsChanged: boolean) => void;

export async function openVault({ user, keys }: Unlocked, listener: VaultListener): Promise<SyncEngine> {
  const tabs = new BroadcastChannel(`holdfast-vault-${keys.vaultId}`);
  let engine: SyncEngine | undefined = undefined;
  const opened = await SyncEngine.open({
    api: createApi({ userId: user.id }),
    keys,
    store: openIdbStore(keys.vaultId, () => {
      tabs.postMessage('written');
    }),
    onChange(recordsChanged) {
      if (engine) listener(engine.status, recordsChanged);
    },
  });
  engine = opened;

  tabs.onmessage = async () => {
    await opened.refresh();
    const { unsent, error, blocked } = opened.status;
    // Another tab may have repaired the vault, or may be closed before it has sent what it queued.
    if (blocked || (unsent > 0 && !error)) await opened.sync('send');
  };
  void opened.sync();
  startLiveSync(keys.vaultId, opened);
  return opened;
}
