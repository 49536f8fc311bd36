// Calls that arrive together share statements. Each must still get what it would have got alone.
import { randomUUID } from 'node:crypto';
import { vaultListRoutes, vaultRoutes } from '@holdfast/contracts';
import { openTestService, recordStatements } from '@holdfast/service-kit/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { clientOf, codeOf, record } from '../../testing/client.ts';
import { vaultService } from '../index.ts';

let service;

beforeAll(async () => {
  service = await openTestService(vaultService, { HOLDFAST_VAULT_QUOTA_MB: '1' });
});
afterAll(() => service.close());

/** Each has a vault at revision 1. */
async function users(count) {
  const clients = Array.from({ length: count }, () => clientOf(service));
  for (const client of clients) await client.write([record()]);
  return clients;
}

async function furtherVaultOf({ api, userId }) {
  const id = randomUUID();
  await api(vaultListRoutes.createVault, { body: { id } });
  const client = clientOf(service, userId, id);
  await client.write([]);
  return { ...client, id };
}

async function statementsDuring(work) {
  const { statements, stop } = await recordStatements(service.resources.database);
  await work().finally(stop);
  return statements.map(({ text }) => text);
}

const send = (client, body) => client.call(vaultRoutes.writeVault, { body });
const pullSince = (client, since) => client.call(vaultRoutes.pullVault, { query: { since } });
const revisionsOf = (clients) => Promise.all(clients.map(async (client) => (await client.pull()).revision));
const nextWrites = (clients) => Promise.all(clients.map((client) => client.nextWrite([record()])));
const sendAll = (clients, writes) => Promise.all(clients.map((client, at) => codeOf(send(client, writes[at]))));
const countOf = (statements, pattern) => statements.filter((text) => pattern.test(text)).length;

describe('writes that arrive together', () => {
  it('are stored by one statement, each in its own vault and with its own event', async () => {
    const clients = await users(8);
    const events = [];
    await service.resources.bus.watch('vault.changed', (event) => event.data.revision === 2 && events.push(event));
    const writes = await Promise.all(
      clients.map((client, at) => client.nextWrite(Array.from({ length: at }, () => record(200 + at)))),
    );
    const statements = await statementsDuring(() => sendAll(clients, writes));
    expect(countOf(statements, /vault\.writes/)).toBe(2);
    for (const [at, client] of clients.entries()) {
      const { head, records } = writes[at];
      const sorted = records.toSorted((a, b) => (a.id < b.id ? -1 : 1));
      expect(await pullSince(client, 1)).toMatchObject({ revision: 2, head, records: sorted });
    }
    await expect.poll(() => events.map(({ data }) => data.userId).sort()).toEqual(clients.map((c) => c.userId).sort());
    expect(new Set(events.map(({ requestId }) => requestId)).size).toBe(8);
  });

  it('are each judged alone', async () => {
    const [fine, stale, full, repeating, victim] = await users(5);
    await service.sql('update vault.vaults set byte_count = 1e6 where id = $1', [full.userId]);
    const clients = [stale, fine, full, repeating, clientOf(service, fine.userId, victim.userId), fine];
    const writes = await nextWrites([stale, fine, full, repeating, victim, fine]);
    await stale.write([]);
    await send(repeating, writes[3]);
    const codes = await sendAll(clients, writes);
    expect(codes).toEqual(['stale-revision', 'worked', 'vault-full', 'worked', 'not-a-member', 'stale-revision']);
    expect(await revisionsOf([stale, fine, full, repeating, victim])).toEqual([2, 2, 1, 2, 1]);
  });

  it('cannot pass a quota that two vaults share', async () => {
    const [owner] = await users(1);
    const clients = [owner, await furtherVaultOf(owner)];
    await service.sql('update vault.vaults set byte_count = 990000 where id = $1', [owner.userId]);
    const writes = await Promise.all(clients.map((client) => client.nextWrite([record(6000)])));
    expect((await sendAll(clients, writes)).sort()).toEqual(['vault-full', 'worked']);
  });

  it('go through when the database fails one of them, which leaves nothing behind', async () => {
    const clients = await users(3);
    const writes = await nextWrites(clients);
    await service.sql(`alter table vault.writes add constraint broken check (id <> '${writes[1].writeId}')`);
    onTestFinished(() => service.sql('alter table vault.writes drop constraint broken'));
    expect(await sendAll(clients, writes)).toEqual(['worked', 'internal', 'worked']);
    expect(await revisionsOf(clients)).toEqual([2, 1, 2]);
    expect((await clients[1].pull()).records).toHaveLength(1);
  });

  // PGlite has one connection, so nothing can run beside an open transaction.
  it.runIf(process.env.HOLDFAST_TEST_POSTGRES)('do not wait for one whose owner has a vault locked', async () => {
    const [blocked, free] = await users(2);
    const { id } = await furtherVaultOf(blocked);
    const writes = await nextWrites([blocked, free]);
    let waiting;
    const db = service.resources.database.schema('vault');
    await db.transaction().execute(async (trx) => {
      await trx.updateTable('vaults').set({ byte_count: 1e6 }).where('id', '=', id).execute();
      waiting = codeOf(send(blocked, writes[0]));
      expect(await send(free, writes[1])).toEqual({ revision: 2 });
    });
    expect(await waiting).toBe('vault-full');
  });
});

describe('pulls that arrive together', () => {
  it('take one statement, and each gets only what its caller may see', async () => {
    const [first, second] = await users(2);
    const added = record();
    await second.write([added]);
    const callers = [clientOf(service, first.userId, second.userId), first, clientOf(service), second];
    let pages;
    const statements = await statementsDuring(async () => {
      pages = await Promise.all(callers.map((client) => pullSince(client, 1).catch(({ code }) => code)));
    });
    expect(countOf(statements, /vault\.records/)).toBe(1);
    expect(pages).toMatchObject([
      'not-a-member',
      { revision: 1, records: [] },
      { revision: 0, records: [] },
      { revision: 2, records: [added] },
    ]);
  });

  it.each([
    [15, 200],
    [16, 200],
    [40, 200],
    [3, 100_000],
  ])('still give %i changes of %i bytes as one page', async (count, bytes) => {
    const [client] = await users(1);
    await client.write(Array.from({ length: count }, () => record(bytes)));
    const { records, more } = await pullSince(client, 1);
    expect([records.length, more]).toEqual([count, false]);
  });
});
