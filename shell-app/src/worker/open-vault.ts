import { createApi } from '@holdfast/contracts';
import { SyncEngine, type SyncStatus, type Unlocked } from '@holdfast/vault-core';
import { openIdbStore } from './idb-store.ts';
import { startLiveSync } from './live-sync.ts';

export type VaultListener = (status: SyncStatus, recordsChanged: boolean) => void;

export async function openVault({ user, keys }: Unlocked, listener: VaultListener): Promise<SyncEngine> {
  const tabs = new BroadcastChannel(`holdfast-vault-${user.id}`);
  let engine: SyncEngine | undefined = undefined;
  const opened = await SyncEngine.open({
    api: createApi({ userId: user.id }),
    keys,
    store: openIdbStore(user.id, () => {
      tabs.postMessage('written');
    }),
    onChange(recordsChanged) {
      if (engine) listener(engine.status, recordsChanged);
    },
  });
  engine = opened;

  tabs.onmessage = async () => {
    await opened.refresh();
    // The tab that queued a save may be closed before it has sent it.
    const { unsent, error, blocked } = opened.status;
    if (unsent > 0 && !error && !blocked) await opened.sync('send');
  };
  void opened.sync();
  startLiveSync(user.id, opened);
  return opened;
}
