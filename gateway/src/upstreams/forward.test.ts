import { once } from 'node:events';
import http from 'node:http';
import { Readable } from 'node:stream';
import { freePort } from '@holdfast/service-kit/testing';
import { expect, it, onTestFinished } from 'vitest';
import { forward } from './forward.ts';
import { openReplicaSet } from './replica-set.ts';

async function startReplica(port, host = '127.0.0.1') {
  const replica = { origin: `http://${host}:${port}`, seen: [], answer: (response) => response.end(host) };
  const server = http.createServer(async (request, response) => {
    replica.seen.push({ host: request.headers.host, body: Buffer.concat(await request.toArray()).toString() });
    replica.answer(response);
  });
  await once(server.listen(port, host), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return replica;
}

function open(origins, resolve) {
  const set = openReplicaSet(origins, resolve);
  onTestFinished(set.close);
  const send = async (method = 'GET', body = undefined) =>
    (await forward(set, { method, path: '/', headers: {}, body }, () => undefined))?.body.text();
  return { ...set, send };
}

// Only Linux answers on all of 127.0.0.0/8.
it.runIf(process.platform === 'linux')('follows a name as its addresses come and go', async () => {
  const port = await freePort();
  const [first] = [await startReplica(port, '127.0.0.2'), await startReplica(port, '127.0.0.3')];
  let addresses;
  const set = open([`http://scans.test:${port}`], async () => addresses ?? Promise.reject(new Error('No answer')));
  async function usedWith(found) {
    addresses = found;
    await set.discover();
    return [await set.send(), await set.send()].sort();
  }
  expect(await usedWith(['127.0.0.2'])).toEqual(['127.0.0.2', '127.0.0.2']);
  expect(await usedWith(['127.0.0.2', '127.0.0.3'])).toEqual(['127.0.0.2', '127.0.0.3']);
  expect(await usedWith(undefined)).toEqual(['127.0.0.2', '127.0.0.3']);
  expect(await usedWith(['127.0.0.3'])).toEqual(['127.0.0.3', '127.0.0.3']);
  expect(first.seen[0].host).toBe(`scans.test:${port}`);
});

it.each([
  ['bytes', () => Buffer.from('ab')],
  ['a stream', () => Readable.from([Buffer.from('a'), Buffer.from('b')])],
])('passes over a dead replica with %s, and loses none of it', async (_, body) => {
  const [dead, live] = [`http://127.0.0.1:${await freePort()}`, await startReplica(await freePort())];
  const set = open([dead, live.origin]);
  await set.send('POST', body());
  expect(live.seen.map(({ body }) => body)).toEqual(['ab']);
  expect(set.all().map(({ state }) => state)).toEqual(['refusing', 'up']);
});

it.each([
  ['GET', 1],
  ['POST', 0],
  ['PUT', 0],
  ['DELETE', 0],
])('after a replica has died with a %s in hand, sends it to %i others', async (method, repeats) => {
  const [dying, live] = [await startReplica(await freePort()), await startReplica(await freePort())];
  dying.answer = (response) => response.destroy();
  const answer = await open([dying.origin, live.origin]).send(method);
  expect([dying.seen.length, live.seen.length, answer !== undefined]).toEqual([1, repeats, repeats > 0]);
});

it('uses an only replica again from the moment that it is back', async () => {
  const port = await freePort();
  const set = open([`http://127.0.0.1:${port}`]);
  expect(await set.send()).toBeUndefined();
  await startReplica(port);
  expect(await set.send()).toBe('127.0.0.1');
});
