import { once } from 'node:events';
import http from 'node:http';
import { createLog } from '@holdfast/service-kit';
import Fastify from 'fastify';
import { expect, it, onTestFinished } from 'vitest';
import { openDirectory } from './directory.ts';
import { watchReplicas } from './watch.ts';

it('goes back to a service in its own process that once left a probe unanswered', async () => {
  let isStalled = true;
  const service = http.createServer((_, response) => isStalled || response.end('{"service":"vault","routes":[]}'));
  await once(service.listen(0, '127.0.0.1'), 'listening');
  const [app, log, origins] = [Fastify(), createLog('silent'), [`http://127.0.0.1:${service.address().port}`]];
  const directory = openDirectory({ vault: { origins, isInProcess: true } }, async () => [], log);
  await watchReplicas(app, directory, { bus: {}, log });
  onTestFinished(async () => {
    await app.close();
    service.close().closeAllConnections();
  });

  const { replicas } = directory.get('vault');
  await replicas.refreshTables();
  expect(replicas.candidates()).toEqual([]);
  isStalled = false;
  await expect.poll(() => replicas.candidates().length, { timeout: 15_000 }).toBe(1);
});
