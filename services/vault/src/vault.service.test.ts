import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { LIMITS } from '@holdfast/contracts';
import { openTestService } from '@holdfast/service-kit/testing';
import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { vaultService } from './index.ts';

let service, userId;

beforeAll(async () => {
  service = await openTestService(vaultService);
});
beforeEach(() => {
  userId = randomUUID();
});
afterAll(() => service.close());

const bytes = (length) => randomBytes(length).toString('base64url');
const record = (length = 64, id = randomUUID()) => ({ id, envelope: bytes(length) });
const headAt = (revision) => Buffer.from(`head ${revision}`).toString('base64url');
const sha256 = (base64url) => createHash('sha256').update(base64url, 'base64url').digest('base64url');
const writeOf = (baseRevision, records) => ({
  writeId: randomUUID(),
  baseRevision,
  baseHead: baseRevision === 0 ? null : sha256(headAt(baseRevision)),
  head: headAt(baseRevision + 1),
  records,
});
const send = (body, method = 'POST', url = '/api/vault') => service.call(method, url, { body, userId });
const pull = async (query = '') => (await service.call('GET', `/api/vault${query}`, { userId })).body;

describe('writing', () => {
  it('stores records with their hash and the head, and announces the change', async () => {
    const watcher = vi.fn();
    await service.resources.bus.watch('vault.changed', ({ data }) => watcher(data));
    expect(await pull()).toEqual({ revision: 0, head: null, records: [], more: false, indexRevision: null });
    const write = writeOf(0, [record()]);
    expect((await send(write)).body).toEqual({ revision: 1 });
    const hash = sha256(write.records[0].envelope);
    expect(await pull()).toEqual({
      revision: 1,
      head: write.head,
      records: [{ ...write.records[0], revision: 1, hash }],
      more: false,
      indexRevision: null,
    });
    await expect.poll(() => watcher.mock.calls).toEqual([[{ userId, revision: 1 }]]);
  });

  it('answers a retry as it did the first time, even after later writes', async () => {
    const write = writeOf(0, [record()]);
    await send(write);
    await send(writeOf(1, [record(64, write.records[0].id)]));
    const before = await pull();
    expect(await send(write)).toMatchObject({ status: 200, body: { revision: 1 } });
    expect(await send({ ...writeOf(2, []), writeId: write.writeId })).toMatchObject({
      status: 409,
      body: { code: 'write-id-reused' },
    });
    expect(await pull()).toEqual(before);
  });

  it('lets exactly one of many writes on the same base through', async () => {
    for (const base of [0, 1]) {
      const answers = await Promise.all(Array.from({ length: 8 }, () => send(writeOf(base, [record()]))));
      expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409, 409, 409, 409]);
      expect(answers.find(({ status }) => status === 409).body).toMatchObject({
        code: 'stale-revision',
        revision: base + 1,
      });
    }
    expect((await pull()).records).toHaveLength(2);
  });

  it('refuses a write that was built on another head of the same revision', async () => {
    await send(writeOf(0, [record()]));
    for (const baseHead of [bytes(32), null]) {
      expect((await send({ ...writeOf(1, [record()]), baseHead })).body.code).toBe('stale-revision');
    }
  });

  it.each(['PUT', 'DELETE'])('%s needs a record that exists, and that the write holds', async (method) => {
    const [first, absent] = [record(), record()];
    await send(writeOf(0, [first]));
    expect((await send(writeOf(1, [absent]), method, `/api/vault/${absent.id}`)).status).toBe(404);
    expect((await send(writeOf(1, [absent]), method, `/api/vault/${first.id}`)).status).toBe(400);
    expect((await send(writeOf(1, [record(64, first.id), absent]), method, `/api/vault/${first.id}`)).body).toEqual({
      revision: 2,
    });
  });

  it('takes a record and a batch that are exactly at their limits', async () => {
    expect((await send(writeOf(0, [record(LIMITS.recordBytes)]))).status).toBe(200);
    expect(
      (
        await send(
          writeOf(
            1,
            Array.from({ length: LIMITS.batchRecords }, () => record()),
          ),
        )
      ).status,
    ).toBe(200);
  });

  const twice = record();
  it.each([
    ['a record over the limit', () => [record(), record(LIMITS.recordBytes + 1)], 400, /records\.1\.envelope.*256 KiB/],
    ['a batch over the limit', () => Array.from({ length: 25 }, () => record(LIMITS.recordBytes)), 413, /8 MiB/],
    ['too many records', () => Array.from({ length: LIMITS.batchRecords + 1 }, () => record(4)), 400, /5000 entries/],
    ['one id twice', () => [twice, twice], 400, /only once/],
    ['an id in capitals', () => [record(64, 'ABCDEF00-0000-4000-8000-000000000000')], 400, /lower case/],
    ['bytes that are not base64url', () => [{ ...record(), envelope: 'not base64!' }], 400, /base64url/],
  ])('refuses %s, and changes nothing', async (_, records, status, message) => {
    expect(await send(writeOf(0, records()))).toMatchObject({
      status,
      body: { code: expect.any(String), message: expect.stringMatching(message) },
    });
    expect(await service.sql('select 1 from vault.vaults where id = $1', [userId])).toEqual([]);
  });
});

describe('the quota', () => {
  const QUOTA = 300e6;
  const FULL = { status: 413, body: { code: 'vault-full', message: expect.stringContaining('may take 300 MB') } };
  const set = (values) => service.sql(`update vault.vaults set ${values} where id = $1`, [userId]);
  const used = async () => (await service.call('GET', '/api/vault-usage', { userId })).body.usedBytes;
  const fromReserve = (...write) => send({ ...writeOf(...write), usesReserve: true });

  it('refuses to grow a vault that is far over it, but lets it shrink or be resealed', async () => {
    const big = record(4096);
    await send(writeOf(0, [big]));
    expect(await used()).toBe(4096 + 256);
    await set(`byte_count = ${5 * QUOTA}`);
    expect(await send(writeOf(1, [record(600)]))).toMatchObject(FULL);
    expect((await send(writeOf(1, [record(4096, big.id)]))).status).toBe(200);
    expect((await send(writeOf(2, [record(128, big.id), record(128)]))).status).toBe(200);
  });

  it('has a reserve of a quarter, however far over it a vault is, which shrinking gives back', async () => {
    const trashed = record(1000);
    await send(writeOf(0, []));
    await set(`byte_count = ${5 * QUOTA}, overdraft_bytes = ${QUOTA / 4 - 2000}`);
    expect((await fromReserve(1, [trashed])).status).toBe(200);
    expect(await fromReserve(2, [record(1000)])).toMatchObject(FULL);
    await send(writeOf(2, [record(128, trashed.id)]));
    expect((await fromReserve(3, [record(1000)])).status).toBe(200);
  });

  it('counts tiny records by their rows, once they fill the margin for tombstones', async () => {
    await send(writeOf(0, []));
    await set(`byte_count = ${1.25 * QUOTA - 300}, tombstone_bytes = ${QUOTA / 4}`);
    expect((await send(writeOf(1, [record(1)]))).status).toBe(200);
    expect(await send(writeOf(2, [record(1)]))).toMatchObject(FULL);
  });
});

describe('pulling', () => {
  it('gives only what changed since a revision', async () => {
    const [a, b] = [record(), record()];
    await send(writeOf(0, [a, b]));
    await send(writeOf(1, [record(64, b.id)]));
    expect((await pull('?since=1')).records.map(({ id, revision }) => [id, revision])).toEqual([[b.id, 2]]);
    expect(await pull('?since=2')).toMatchObject({ revision: 2, records: [] });
  });

  it('pages a large vault, and a record that changes meanwhile comes again', async () => {
    await send(
      writeOf(
        0,
        Array.from({ length: 20 }, () => record(LIMITS.recordBytes)),
      ),
    );
    const first = await pull();
    expect([first.records.length, first.more]).toEqual([16, true]);
    await send(writeOf(1, [record(64, first.records[0].id)]));
    const second = await pull(`?since=1&after=${first.records.at(-1).id}`);
    expect([second.records.length, second.more, second.revision]).toEqual([5, false, 2]);
    expect(new Set([...first.records, ...second.records].map(({ id }) => id)).size).toBe(20);
  });
});

it('refuses a call that did not come through the gateway, or that names no user', async () => {
  const direct = await service.app.inject({ url: '/api/vault', headers: { 'x-holdfast-identity': 'a.b' } });
  expect([direct.statusCode, direct.json().code]).toEqual([401, 'untrusted-caller']);
  expect(await service.call('GET', '/api/vault')).toMatchObject({ status: 401, body: { code: 'signed-out' } });
});
