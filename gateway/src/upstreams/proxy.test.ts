import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import { Readable } from 'node:stream';
import { backupRoutes, BYTES_TYPE, ROUTE_TABLE_PATH } from '@holdfast/contracts';
import { createLog, describeRoute } from '@holdfast/service-kit';
import Fastify from 'fastify';
import { expect, it, onTestFinished } from 'vitest';
import { useAdmission } from '../admission/index.ts';
import { openDirectory } from './directory.ts';
import { matchRoute } from './match.ts';
import { proxyServices } from './proxy.ts';

const UPLOAD = '/api/ransomware/backups/1/chunks';
const TABLE = { service: 'backup', routes: Object.entries(backupRoutes).map((entry) => describeRoute(...entry)) };
const SOON = { timeout: 10_000 };

/** A gateway before a backup service that answers with `answer`. `checkSession` stands for the look-up of a session. */
async function startGateway({ answer = (_, response) => response.end(), checkSession = async () => undefined } = {}) {
  const asked = [];
  const service = http.createServer((request, response) => {
    if (request.url === ROUTE_TABLE_PATH) return void response.end(JSON.stringify(TABLE));
    asked.push(response);
    answer(request, response);
  });
  await once(service.listen(0, '127.0.0.1'), 'listening');
  const origins = [`http://127.0.0.1:${service.address().port}`];
  const directory = openDirectory({ backup: { origins } }, async () => [], createLog('silent'));
  const { replicas } = directory.get('backup');
  const [app, failures] = [Fastify({ forceCloseConnections: true }), []];
  app.addHook('onRequest', async (request) => {
    await matchRoute(request, directory);
    request.session = { access: { userId: 'ada' } };
    await checkSession(request);
  });
  app.addHook('onError', async (_, __, error) => void failures.push(error.code));
  await proxyServices(app, { signIdentity: () => '', admission: useAdmission(app) });
  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  onTestFinished(async () => {
    await Promise.all([replicas.close(), app.close()]);
    service.close().closeAllConnections();
  });
  return { url, asked, failures, connect: () => net.connect(app.server.address().port, '127.0.0.1') };
}

it('passes no JSON to a route for files, whose limit would let it be very costly to parse', async () => {
  const { url, asked, failures } = await startGateway();
  await fetch(url + UPLOAD, { method: 'POST', headers: { 'content-type': 'application/json' }, body: '[{},{}]' });
  expect([failures, asked.length]).toEqual([['unsupported-media-type'], 0]);
});

it('gives up on an upload whose sender left while its session was being checked', async () => {
  const { connect, failures } = await startGateway({
    async checkSession({ raw }) {
      socket.destroy();
      await new Promise((resolve) => raw.once('close', resolve));
    },
  });
  const socket = connect();
  socket.write(`POST ${UPLOAD} HTTP/1.1\r\nhost: a\r\ncontent-type: ${BYTES_TYPE}\r\ncontent-length: 9\r\n\r\n`);
  await expect.poll(() => failures, SOON).toEqual(['invalid-request']);
});

it('lets go of every answer of a lost connection, even one that waited behind another', async () => {
  function* endless() {
    for (;;) yield Buffer.alloc(64 * 1024);
  }
  const { connect, asked } = await startGateway({ answer: (_, response) => Readable.from(endless()).pipe(response) });
  const socket = connect();
  socket.write('GET /api/ransomware/backups/1/download HTTP/1.1\r\nhost: a\r\n\r\n'.repeat(3));
  await expect.poll(() => asked.length, SOON).toBe(3);
  socket.destroy();
  await expect.poll(() => asked.map(({ destroyed }) => destroyed), SOON).toEqual([true, true, true]);
});

it('passes on no header of the caller’s, and no cookie, redirect or page of the service’s', async () => {
  let seen;
  const { url } = await startGateway({
    answer({ headers }, response) {
      seen = headers;
      response.writeHead(200, { 'set-cookie': 'session=x', location: '/elsewhere', 'content-type': 'text/html' }).end();
    },
  });
  const headers = { cookie: 'session=secret', authorization: 'Bearer secret', 'x-holdfast-identity': 'forged' };
  const answer = await fetch(`${url}/api/ransomware/backups`, { headers });
  expect(Object.keys(seen).sort()).toEqual([
    'connection',
    'host',
    'x-holdfast-guards',
    'x-holdfast-identity',
    'x-request-id',
  ]);
  expect(seen['x-holdfast-identity']).toBe('');
  expect(['set-cookie', 'location', 'content-type'].map((name) => answer.headers.get(name))).toEqual([
    null,
    null,
    BYTES_TYPE,
  ]);
});

it('asks a service that answers 503 only once', async () => {
  const { url, asked } = await startGateway({ answer: (_, response) => response.writeHead(503).end() });
  expect([(await fetch(`${url}/api/ransomware/backups`)).status, asked.length]).toEqual([503, 1]);
});

it('has more requests under way than the proxy’s own pool would hold', async () => {
  const { url, asked } = await startGateway({
    answer: () => undefined,
    checkSession: async ({ session }) => void (session.access.userId = crypto.randomUUID()),
  });
  const answers = Array.from({ length: 130 }, () => fetch(`${url}/api/ransomware/backups`));
  await expect.poll(() => asked.length, SOON).toBe(130);
  for (const response of asked) response.end();
  await Promise.all(answers);
});

it('sends a write once when its connection breaks', async () => {
  const { url, asked, failures } = await startGateway({ answer: (_, response) => response.destroy() });
  await fetch(url + UPLOAD, { method: 'POST', headers: { 'content-type': BYTES_TYPE }, body: 'chunk' });
  expect([failures, asked.length]).toEqual([['unavailable'], 1]);
});

it.each(['..', '%2e%2E', '.', 'a\\..', 'a%2f..'])(
  'sends nothing on for the id %s, which a URL parser would change',
  async (id) => {
    const { connect, asked } = await startGateway();
    const socket = connect();
    socket.write(`GET /api/ransomware/backups/${id}/download HTTP/1.1\r\n`);
    socket.write('host: a\r\nconnection: close\r\n\r\n');
    await socket.toArray();
    expect(asked).toEqual([]);
  },
);

it.each([
  ['101 Switching Protocols', 'upgrade: websocket\r\nconnection: upgrade'],
  ['099 Odd', 'content-length: 0'],
  ['204 No Content', 'content-length: 999999'],
  ['304 Not Modified', 'content-length: 999999'],
  ['200 OK', 'content-length: 999999999999999'],
  ['200 OK', 'transfer-encoding: chunked'],
  ['200 OK', 'content-length: 0\r\nlocation: /a\r\nlocation: /b'],
])('frees a caller’s turns after the answer %s, %j', async (status, headers) => {
  const { url, asked } = await startGateway({
    answer: ({ socket }) => socket.end(`HTTP/1.1 ${status}\r\n${headers}\r\n\r\n`),
  });
  // A route has four turns.
  for (let turn = 0; turn < 5; turn++)
    await fetch(`${url}/api/ransomware/backups`).then(
      (answer) => answer.body?.cancel(),
      () => undefined,
    );
  expect(asked.length).toBeGreaterThanOrEqual(5);
});
