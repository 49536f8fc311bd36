import { randomUUID } from 'node:crypto';
import { PassThrough } from 'node:stream';
import { BYTES_TYPE, keyRoutes, LIMITS, vaultRoutes } from '@holdfast/contracts';
import { openTestService } from '@holdfast/service-kit/testing';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { clientOf, codeOf, record, sealedUnder } from '../../testing/client.ts';
import { vaultService } from '../index.ts';
import { downloadIndex } from './download.ts';
import { PIECE_BYTES } from './upload.ts';

let service, client, index;

beforeAll(async () => {
  service = await openTestService(vaultService);
});
beforeEach(async () => {
  [client, index] = [clientOf(service), sealedUnder(1, 1000)];
  await client.write([record(1000)]);
  await client.putIndex(1, index);
});
afterAll(() => service.close());

const indexRows = () =>
  service.sql(
    `select is_complete, (select count(*) from vault.transient_index_pieces where index_id = id) as pieces
    from vault.transient_indexes where vault_id = $1 order by 1`,
    [client.userId],
  );
/** Makes the vault count as large enough for an index of several pieces. */
const enlarge = () => service.sql('update vault.vaults set byte_count = 1e7 where id = $1', [client.userId]);

async function expectKept(revision = 1) {
  expect((await client.getIndex()).equals(index)).toBe(true);
  expect((await client.pull()).indexRevision).toBe(revision);
  expect(await indexRows()).toMatchObject([{ is_complete: true }]);
}

async function expectDropped() {
  expect(await indexRows()).toEqual([]);
  expect([await codeOf(client.getIndex()), (await client.pull()).indexRevision]).toEqual(['not-found', null]);
}

/** Resolves once the first piece of an upload is stored. */
async function startUpload() {
  await enlarge();
  const body = new PassThrough();
  const request = { method: 'PUT', headers: { 'content-type': BYTES_TYPE }, body };
  const answer = service.fetchAs({ userId: client.userId })('/api/vault-index?revision=1', request);
  body.write(sealedUnder(1, PIECE_BYTES));
  await expect.poll(indexRows, { timeout: 30_000 }).toContainEqual({ is_complete: false, pieces: 1 });
  return async function finish() {
    body.end(Buffer.alloc(10));
    return (await (await answer).json()).code;
  };
}

it.each([6, PIECE_BYTES, 2 * PIECE_BYTES + 1])(
  'gives back an index of %i bytes, and charges nothing',
  async (length) => {
    await enlarge();
    await client.write([]);
    const usage = await client.call(vaultRoutes.getVaultUsage);
    await client.putIndex(2, (index = sealedUnder(1, length)));
    await expectKept(2);
    expect(await client.call(vaultRoutes.getVaultUsage)).toEqual(usage);
  },
);

it('has none for a vault that was never written, and takes none', async () => {
  client = clientOf(service);
  expect(await codeOf(client.putIndex(1, index))).toBe('stale-revision');
  await expectDropped();
});

it('keeps the old one when it refuses a new one', async () => {
  const most = 1000 + LIMITS.indexSlackBytes;
  expect(await codeOf(client.putIndex(1, sealedUnder(1, most + 1)))).toBe('too-large');
  expect(await codeOf(client.putIndex(1, Buffer.alloc(5)))).toBe('invalid-request');
  await client.write([]);
  for (const revision of [1, 3])
    await expect(client.putIndex(revision, index)).rejects.toMatchObject({
      code: 'stale-revision',
      details: { revision: 2 },
    });
  await expectKept();
  expect(await codeOf(client.putIndex(2, sealedUnder(1, most)))).toBe('worked');
});

describe('during an upload', () => {
  it('serves the old index, and keeps it if a write comes first', async () => {
    const finish = await startUpload();
    expect(await client.getIndex()).toEqual(index);
    await client.write([record()]);
    expect(await finish()).toBe('stale-revision');
    await expectKept();
  });

  it('lets a later upload win, with no piece of the earlier', async () => {
    const finish = await startUpload();
    await client.putIndex(1, (index = sealedUnder(1, 500)));
    expect(await finish()).toBe('conflict');
    await expectKept();
  });
});

it('breaks off a download whose index is replaced', async () => {
  await enlarge();
  await client.putIndex(1, sealedUnder(1, 2 * PIECE_BYTES));
  const access = { userId: client.userId, vaultId: client.userId };
  const download = await downloadIndex(service.resources.database.schema('vault'), access);
  await client.putIndex(1, sealedUnder(1, 2 * PIECE_BYTES));
  await expect(download.toArray()).rejects.toMatchObject({ code: 'not-found' });
});

describe('dropping the index', () => {
  it('comes with a tombstone, but not with a larger record or a refused write', async () => {
    const stale = await client.nextWrite([record(LIMITS.tombstoneBytes)]);
    await client.write([record(LIMITS.tombstoneBytes + 1)]);
    expect(await codeOf(client.call(vaultRoutes.writeVault, { body: stale }))).toBe('stale-revision');
    await expectKept();
    await client.write([record(), record(LIMITS.tombstoneBytes)]);
    await expectDropped();
  });

  it('comes once the records shrink too far below it, since it is not charged to the quota', async () => {
    const { id } = record();
    await client.write([record(5000, id)]);
    await client.putIndex(2, (index = sealedUnder(1, 4000 + LIMITS.indexSlackBytes)));
    await client.write([record(3000, id)]);
    await expectKept(2);
    await client.write([record(2999, id)]);
    await expectDropped();
  });

  it('comes with a head under another key', async () => {
    await client.write([], { head: sealedUnder(0xffff_fffe) });
    await expectDropped();
  });

  it('comes with the start of securing', async () => {
    const event = {
      at: new Date().toISOString(),
      username: 'a',
      email: null,
      device: null,
      address: null,
      detail: null,
    };
    const bystander = clientOf(service);
    await bystander.write([]);
    await bystander.putIndex(1, index);
    for (const [{ userId }, kind] of [
      [bystander, 'signed-in'],
      [client, 'securing-started'],
    ])
      await service.resources.bus.publish({
        id: randomUUID(),
        type: 'account.security-event',
        data: { ...event, userId, kind },
      });
    await expect.poll(indexRows, { timeout: 30_000 }).toEqual([]);
    expect(await bystander.getIndex()).toEqual(index);
  });

  it('comes with a freeze, after which only the new key’s head and index are taken', async () => {
    await client.api(keyRoutes.freezeVault, { body: { keyId: 1 } });
    for (const keyId of [1, 2]) expect(await codeOf(client.putIndex(1, sealedUnder(keyId)))).toBe('vault-frozen');
    await client.write([], { head: sealedUnder(2) });
    expect(await codeOf(client.putIndex(2, sealedUnder(1)))).toBe('vault-frozen');
    await expectDropped();
    await client.putIndex(2, (index = sealedUnder(2)));
    await expectKept(2);
  });
});
