import { createHash, randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';

export const sha1 = (password) => createHash('sha1').update(password).digest('hex').toUpperCase();

export const FAULTS = {
  'not found': (response) => response.writeHead(404).end(),
  'an outage': (response) => response.writeHead(503).end('Service Unavailable'),
  'a web page': (response) => response.end('<html>Sign in to the Wi-Fi</html>'),
  'an empty answer': (response) => response.end(''),
  'a cut-off answer': (response) => response.end(`${'A'.repeat(35)}:1\r\nABCDEF`),
  'a dropped connection': (response) => response.destroy(),
};

/** Stands in for Pwned Passwords. `counts` is by password, and a count of 0 appears as padding does. */
export async function startPwnedServer(counts) {
  const known = Object.entries(counts).map(([password, count]) => [sha1(password), count]);
  const row = (count) => `${randomBytes(18).toString('hex').slice(1).toUpperCase()}:${count}`;
  const pwned = { requests: [], fault: undefined, lineEnd: '\r\n' };
  const server = http.createServer(({ method, url, headers }, response) => {
    response.setHeader('access-control-allow-origin', '*').setHeader('access-control-allow-headers', 'Add-Padding');
    if (method === 'OPTIONS') return response.end();
    pwned.requests.push({ url, headers });
    const prefix = /^\/range\/([0-9a-f]{5})$/i.exec(url)?.[1].toUpperCase();
    if (!prefix) return response.writeHead(400).end();
    if (pwned.fault) return FAULTS[pwned.fault](response);
    const rows = known.filter(([hash]) => hash.startsWith(prefix)).map(([hash, count]) => `${hash.slice(5)}:${count}`);
    const padding = headers['add-padding'] === 'true' ? Array.from({ length: randomInt(10, 210) }, () => row(0)) : [];
    response.end([...Array.from({ length: 50 }, () => row(3)), ...padding, ...rows].join(pwned.lineEnd));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  return Object.assign(pwned, {
    host,
    url: `http://${host}`,
    close() {
      server.close().closeAllConnections();
    },
  });
}
