import { once } from 'node:events';
import http from 'node:http';
import { REPLICA_HEADER } from '@holdfast/service-kit';
import { freePort } from '@holdfast/service-kit/testing';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { openReplicaSet } from './replica-set.ts';

afterEach(() => vi.useRealTimers());

async function startReplica() {
  const replica = { id: crypto.randomUUID() };
  const server = http.createServer((_, response) => response.setHeader(REPLICA_HEADER, replica.id).end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => void server.close().closeAllConnections();
  onTestFinished(stop);
  return Object.assign(replica, { origins: [`http://127.0.0.1:${server.address().port}`], stop });
}

function open(...origins) {
  const set = openReplicaSet(origins);
  onTestFinished(set.close);
  return { ...set, addresses: () => set.all().map(({ address }) => address) };
}

it('adds a replica once, at the address where that very process answers', async () => {
  const [listed, other, added] = [await startReplica(), await startReplica(), await startReplica()];
  const set = open(...listed.origins);
  const origins = [`http://127.0.0.1:${await freePort()}`, ...other.origins, ...added.origins];
  await Promise.all([set.hear({ id: added.id, origins }), set.hear({ id: added.id, origins })]);
  await set.hear({ id: added.id, origins });
  await set.hear({ id: crypto.randomUUID(), origins: other.origins });
  expect(set.addresses()).toEqual([...listed.origins, ...added.origins]);
});

it('counts a process once that is also listed under another name', async () => {
  const replica = await startReplica();
  const listed = replica.origins[0].replace('127.0.0.1', 'localhost');
  const set = open(listed);
  await set.hear(replica);
  await set.refreshTables();
  await set.discover();
  await set.hear(replica);
  expect(set.addresses()).toEqual([listed]);
});

it('adds a replica on another machine, whose loopback address is that of a listed one', async () => {
  const [listed, added] = [await startReplica(), await startReplica()];
  const set = open(...listed.origins);
  await set.hear({ id: added.id, origins: [...added.origins, ...listed.origins] });
  expect(set.addresses()).toEqual([...listed.origins, ...added.origins]);
});

it('counts a process once that restarts and is then reached at another of its addresses', async () => {
  const [listed, first, second] = [await startReplica(), await startReplica(), await startReplica()];
  const set = open(...listed.origins);
  await set.hear(first);
  first.id = second.id;
  await set.hear({ id: second.id, origins: [...first.origins, ...second.origins] });
  await set.refreshTables();
  await set.discover();
  expect(set.addresses()).toEqual([...listed.origins, ...first.origins]);
});

it('takes no plain address where the operator listed an https one', async () => {
  const listed = `https://127.0.0.1:${await freePort()}`;
  const set = open(listed);
  await set.hear(await startReplica());
  expect(set.addresses()).toEqual([listed]);
});

it('keeps one that has gone quiet for as long as it answers', async () => {
  const [listed, added] = [await startReplica(), await startReplica()];
  const set = open(...listed.origins);
  await set.hear(added);
  vi.setSystemTime(Date.now() + 60_000);
  await set.refreshTables();
  await set.discover();
  expect(set.addresses()).toContain(added.origins[0]);
  added.stop();
  await set.refreshTables();
  await set.discover();
  expect(set.addresses()).toEqual(listed.origins);
});
