import { randomUUID } from 'node:crypto';
import { LIMITS, userRoutes, vaultListRoutes, vaultRoutes } from '@holdfast/contracts';
import { openTestService } from '@holdfast/service-kit/testing';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { clientOf, codeOf, record, sealedUnder } from '../../testing/client.ts';
import { vaultService } from '../index.ts';

const QUOTA = 1e6;
let service, owner;

beforeAll(async () => {
  service = await openTestService(vaultService, { HOLDFAST_VAULT_QUOTA_MB: '1' });
});
beforeEach(() => {
  owner = clientOf(service);
});
afterAll(() => service.close());

const create = ({ api }, id) => api(vaultListRoutes.createVault, { body: { id } });
const list = async ({ api }) => (await api(vaultListRoutes.listVaults, {})).vaults;
const idsIn = async (client) => (await client.pull()).records.map(({ id }) => id);
const used = async (client) => (await client.call(vaultRoutes.getVaultUsage)).usedBytes;

async function furtherVault() {
  const id = randomUUID();
  await create(owner, id);
  return { id, ...clientOf(service, owner.userId, id) };
}

/** No route shares a vault yet. */
async function addMember(vaultId) {
  const member = clientOf(service, randomUUID(), vaultId);
  await service.sql('insert into vault.memberships (user_id, vault_id) values ($1, $2)', [member.userId, vaultId]);
  return member;
}

describe('a further vault', () => {
  it('has its own records and revisions, even under the same record id', async () => {
    const [vault, mine] = [await furtherVault(), record()];
    const theirs = record(300, mine.id);
    await owner.write([]);
    await owner.write([mine]);
    await vault.write([theirs]);
    const params = { id: mine.id };
    expect(await owner.call(vaultRoutes.getRecord, { params })).toEqual((await owner.pull()).records[0]);
    expect(await owner.call(vaultRoutes.getRecord, { params })).toMatchObject({ ...mine, revision: 2 });
    expect(await vault.call(vaultRoutes.getRecord, { params })).toMatchObject({ ...theirs, revision: 1 });
    for (const client of [vault, clientOf(service)])
      expect(await codeOf(client.call(vaultRoutes.getRecord, { params: { id: randomUUID() } }))).toBe('not-found');
    await create(owner, vault.id);
    expect(await list(owner)).toEqual([
      { id: owner.userId, isOwn: true, revision: 2 },
      { id: vault.id, isOwn: false, revision: 1 },
    ]);
    expect(await list(clientOf(service))).toMatchObject([{ isOwn: true, revision: 0 }]);
  });

  it('cannot take the id of another’s vault, or of a user who has not written yet', async () => {
    const [vault, stranger] = [await furtherVault(), clientOf(service)];
    const [{ id: userId }] = await service.sql(
      `insert into account.users (username, folded_username) values ('unwritten', 'unwritten') returning id`,
    );
    for (const id of [vault.id, owner.userId, userId]) expect(await codeOf(create(stranger, id))).toBe('conflict');
    expect(await list(stranger)).toHaveLength(1);
  });

  it('is one of a bounded number, however many are asked for at once', async () => {
    const ids = Array.from({ length: LIMITS.ownedVaults + 3 }, () => randomUUID());
    await Promise.allSettled(ids.map((id) => create(owner, id)));
    const vaults = await list(owner);
    expect(vaults).toHaveLength(LIMITS.ownedVaults);
    await expect(create(owner, randomUUID())).rejects.toThrow('at most 20 vaults');
    expect(await codeOf(create(owner, vaults.at(-1).id))).toBe('worked');
  });
});

it.each(Object.entries(vaultRoutes))('%s answers alike for a stranger’s vault and for none', async (_, route) => {
  const [vault, stored] = [await furtherVault(), record()];
  for (const client of [owner, vault]) await client.write([stored]);
  const input = {
    params: { id: stored.id },
    query: { revision: 1 },
    body: route.body && (await vault.nextWrite([stored])),
    bytes: route.takesBytes && sealedUnder(1),
  };
  for (const vaultId of [vault.id, owner.userId, randomUUID()])
    await expect(clientOf(service, randomUUID(), vaultId).call(route, input)).rejects.toMatchObject({
      code: 'not-a-member',
      message: 'This vault does not exist, or you are not a member of it.',
    });
  expect(await vault.pull()).toMatchObject({ revision: 1, indexRevision: null });
});

describe('the owner’s quota', () => {
  const BIG = 240_000;

  it('covers all their vaults, with the further ones’ heads, whichever member writes', async () => {
    const vault = await furtherVault();
    const member = await addMember(vault.id);
    await owner.write([record(BIG), record(BIG), record(BIG)]);
    await member.write([record(BIG)], { head: sealedUnder(1, 1000) });
    const total = 4 * (BIG + 256) + 1000;
    expect([await used(owner), await used(vault), await used(clientOf(service, member.userId))]).toEqual([
      total,
      total,
      0,
    ]);
    const { method, path } = userRoutes.measureVaults;
    const sizes = await service.call(method, path, { operator: true, body: { ids: [owner.userId, member.userId] } });
    expect(sizes.body).toEqual([{ id: owner.userId, bytes: total }]);
    for (const client of [owner, vault, member]) expect(await codeOf(client.write([record(BIG)]))).toBe('vault-full');
    expect(await codeOf(vault.write([], { head: sealedUnder(1, BIG) }))).toBe('vault-full');
  });

  it('holds when several vaults are written at once', async () => {
    const vaults = [];
    while (vaults.length < 6) vaults.push(await furtherVault());
    const codes = await Promise.all(vaults.map((vault) => codeOf(vault.write([record(BIG)]))));
    expect(codes.filter((code) => code === 'worked')).toHaveLength(4);
  });

  it('has one reserve for them all, which shrinking any of them gives back', async () => {
    const [first, second, big] = [await furtherVault(), await furtherVault(), record(BIG)];
    const fromReserve = (vault, count) =>
      codeOf(
        vault.write(
          Array.from({ length: count }, () => record(BIG)),
          { usesReserve: true },
        ),
      );
    await owner.write([big]);
    await service.sql('update vault.vaults set byte_count = byte_count + $2 where id = $1', [owner.userId, 5 * QUOTA]);
    expect([await fromReserve(first, 4), await fromReserve(second, 1)]).toEqual(['worked', 'vault-full']);
    await owner.write([record(100, big.id)]);
    expect([await fromReserve(second, 1), await fromReserve(second, 1)]).toEqual(['worked', 'vault-full']);
  });
});

it('tells each member of a change, and names the vault unless it is their own', async () => {
  const [vault, heard] = [await furtherVault(), []];
  const [member, guest] = [await addMember(vault.id), await addMember(owner.userId)];
  const users = [owner, member, guest].map(({ userId }) => userId);
  await service.resources.bus.watch('vault.changed', ({ data }) => users.includes(data.userId) && heard.push(data));
  await member.write([record()]);
  await owner.write([record()]);
  await expect.poll(() => heard).toHaveLength(4);
  expect(heard).toEqual(
    expect.arrayContaining([
      { userId: owner.userId, vaultId: vault.id, revision: 1 },
      { userId: member.userId, vaultId: vault.id, revision: 1 },
      { userId: owner.userId, revision: 1 },
      { userId: guest.userId, vaultId: owner.userId, revision: 1 },
    ]),
  );
});

it('erases a vault only with its last member, and passes it on from an erased owner', async () => {
  const [shared, unshared, kept] = [await furtherVault(), await furtherVault(), record()];
  const member = await addMember(shared.id);
  for (const client of [owner, shared, unshared]) {
    await client.write([kept]);
    await client.putIndex(1, sealedUnder(1));
  }
  async function erase({ userId }) {
    await service.resources.bus.publish({ id: randomUUID(), type: 'account.erased', data: { userId } });
    await expect.poll(() => service.sql('select from vault.memberships where user_id = $1', [userId])).toEqual([]);
    const tables = ['records', 'writes', 'transient_indexes'].map((table) => `select vault_id from vault.${table}`);
    const left = await service.sql(
      `select * from (select id from vault.vaults union ${tables.join(' union ')}) as ids where id = any($1)`,
      [[owner.userId, shared.id, unshared.id]],
    );
    return left.map(({ id }) => id);
  }

  expect(await erase(owner)).toEqual([shared.id]);
  expect(await codeOf(shared.pull())).toBe('not-a-member');
  expect(await idsIn(member)).toEqual([kept.id]);
  await clientOf(service, member.userId).write([]);
  expect(await used(clientOf(service, member.userId))).toBe(200 + 256 + 64);
  expect(await member.write([record()])).toEqual({ revision: 2 });
  expect(await erase(member)).toEqual([]);
});

it('erases a vault whose owner has already lost the membership, as after a write in the midst of an erasure', async () => {
  const { userId } = owner;
  await owner.write([record()]);
  await service.sql('delete from vault.memberships where user_id = $1', [userId]);
  await service.resources.bus.publish({ id: randomUUID(), type: 'account.erased', data: { userId } });
  await expect
    .poll(() => service.sql('select from vault.vaults where id = $1', [userId]), { timeout: 10_000 })
    .toEqual([]);
});
