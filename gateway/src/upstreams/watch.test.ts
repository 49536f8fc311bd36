import { once } from 'node:events';
import http from 'node:http';
import { buildMetricsApp, createLog, REPLICA_HEADER } from '@holdfast/service-kit';
import { freePort } from '@holdfast/service-kit/testing';
import Fastify from 'fastify';
import { expect, it, onTestFinished } from 'vitest';
import { readUpstreams } from '../settings.ts';
import { openDirectory } from './directory.ts';
import { watchReplicas } from './watch.ts';

/** A gateway at whose usual port for `mail` nothing listens, and which hears of a replica that publishes `table`. */
async function watchMail(isListed, table) {
  const [id, usual, log] = [crypto.randomUUID(), await freePort(), createLog('silent')];
  const replica = http.createServer((_, response) => response.setHeader(REPLICA_HEADER, id).end(JSON.stringify(table)));
  await once(replica.listen(0, '127.0.0.1'), 'listening');
  const { mail } = readUpstreams(isListed ? { HOLDFAST_MAIL_URL: `http://127.0.0.1:${usual}` } : {}, () => usual);
  const [app, directory] = [Fastify(), openDirectory({ mail }, async () => [], log)];
  await watchReplicas(app, directory, { bus: {}, log });
  onTestFinished(async () => {
    await app.close();
    replica.close().closeAllConnections();
  });
  const { replicas } = directory.get('mail');
  await replicas.hear({ id, origins: [`http://127.0.0.1:${replica.address().port}`] });
  await replicas.refreshTables();
  return (await app.inject('/api/operator/replicas')).json().services[0].replicas;
}

it.each([
  [true, [false, true]],
  [false, [true]],
])('misses a replica at the usual port only if it was listed (listed: %s)', async (isListed, ready) => {
  expect((await watchMail(isListed, { service: 'mail', routes: [] })).map((each) => each.ready)).toEqual(ready);
});

it('does not count a replica as up whose table was refused', async () => {
  await watchMail(false, { service: 'mail' });
  const { body } = await buildMetricsApp().inject('/metrics');
  expect(body).toContain('holdfast_replicas{service="mail",state="up"} 0');
  expect(body).toContain('holdfast_replicas{service="mail",state="bad-table"} 1');
});
