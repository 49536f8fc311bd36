import { once } from 'node:events';
import http from 'node:http';

/** A browser that sends all but loopback addresses here cannot call anyone by itself. */
export async function startRefusingProxy() {
  const proxy = http.createServer((_, response) => response.writeHead(502).end());
  proxy.on('connect', (_, socket) => socket.on('error', () => undefined).end('HTTP/1.1 502 Bad Gateway\r\n\r\n'));
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return proxy;
}
