import { once } from 'node:events';
import http from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { fetchTrusting } from './fetch-trusting.ts';
import { withoutCopy } from './without-copy.ts';

it.each([
  ['Node’s fetch', fetch],
  ['the fetch for a private authority', fetchTrusting('')],
])('sends a view’s bytes with their length and the cookie, and gives back a 401, with %s', async (_, send) => {
  const server = http.createServer(async (request, response) => {
    const { cookie, 'content-length': length } = request.headers;
    response.writeHead(401).end(JSON.stringify({ cookie, length, body: [...(await buffer(request))] }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const body = Uint8Array.of(1, 2, 3, 4).subarray(1, 3);
  const init = withoutCopy({ method: 'POST', redirect: 'error', headers: { cookie: 'a=b' }, body });
  const response = await send(`http://127.0.0.1:${server.address().port}`, init);
  expect([response.status, await response.json()]).toEqual([401, { cookie: 'a=b', length: '2', body: [2, 3] }]);
});
