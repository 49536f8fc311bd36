// vault-1.json is a vault as a server and a device have stored it. It is never regenerated.
import { importVaultKeys } from '@holdfast/crypto';
import { expect, it } from 'vitest';
import frozen from '../testing/vault-1.json' with { type: 'json' };
import { createMemoryStore, SyncEngine, vaultItems } from './index.ts';

const keys = await importVaultKeys(frozen.keyring);

async function itemsIn(engine) {
  const [items, found] = [vaultItems(engine), {}];
  for (const trashed of [false, true]) {
    for (const { id } of (await items.list({ trashed }, 0, 100)).items) {
      found[id] = { item: (await items.open(id)).item, history: (await items.history(id)).map(({ item }) => item) };
    }
  }
  return found;
}

it('opens the server’s copy whole, history and trash included', async () => {
  const engine = await SyncEngine.open({
    api: async () => frozen.server.page,
    keys,
    store: createMemoryStore(),
    automatic: false,
  });
  expect(await engine.sync()).toMatchObject({ error: null, problems: [], notices: [] });
  expect(await itemsIn(engine)).toEqual(frozen.server.items);
});

it('opens a device’s cache and its unsent saves, with no server', async () => {
  const { state, records, queue, items } = frozen.device;
  const store = createMemoryStore();
  await store.write({ state, segments: [[state.firstSegment, records]], enqueue: queue });
  const engine = await SyncEngine.open({ keys, store, automatic: false });
  expect(engine.status).toMatchObject({ loaded: true, unsent: 3, problems: [] });
  expect(await itemsIn(engine)).toEqual(items);
});
