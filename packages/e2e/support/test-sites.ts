/** Web sites on loopback, under any name. A browser that has `resolverRules` reaches them on the usual ports. */
import 'reflect-metadata';
import { KeyObject, webcrypto } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { text } from 'node:stream/consumers';
import { X509CertificateGenerator } from '@peculiar/x509';

async function selfSignedCertificate() {
  const signingAlgorithm = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
  const keys = await webcrypto.subtle.generateKey(signingAlgorithm, true, ['sign', 'verify']);
  const certificate = await X509CertificateGenerator.createSelfSigned({ name: 'CN=test', keys, signingAlgorithm });
  return {
    cert: certificate.toString('pem'),
    key: KeyObject.from(keys.privateKey).export({ type: 'pkcs8', format: 'pem' }),
  };
}

export const html = (body, title = 'Test site') =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>${title}</title>
  <style>body { font: 16px sans-serif; margin: 40px } label { display: block; margin: 12px 0 }
  input, select { display: block; width: 280px; height: 32px }</style><body>${body}`;

export const SIGN_IN_FORM = `<form method="post" action="/welcome"><h1>Sign in</h1>
  <label>Email <input name="email" type="email"></label>
  <label>Password <input name="password" type="password"></label>
  <button>Sign in</button></form>`;

export async function startSites() {
  const pages = new Map();
  /** Every request, as `{ method, url, fields }`. */
  const requests = [];

  async function answer(request, response) {
    const url = new URL(request.url, `${request.socket.encrypted ? 'https' : 'http'}://${request.headers.host}`);
    const body = await text(request).catch(() => '');
    const seen = { method: request.method, url: url.href, body, fields: Object.fromEntries(new URLSearchParams(body)) };
    requests.push(seen);
    const page = pages.get(url.origin + url.pathname) ?? (url.pathname === '/welcome' ? '<h1>Welcome</h1>' : undefined);
    const given = typeof page === 'function' ? await page(seen) : (page ?? { status: 404, body: '' });
    const reply = typeof given === 'string' ? { body: html(given) } : given;
    response.writeHead(reply.status ?? 200, { 'content-type': 'text/html; charset=utf-8', ...reply.headers });
    response.end(reply.body);
  }

  const servers = [http.createServer(answer), https.createServer(await selfSignedCertificate(), answer)];
  await Promise.all(servers.map((server) => once(server.listen(0, '127.0.0.1'), 'listening')));
  const [httpPort, httpsPort] = servers.map((server) => server.address().port);
  return {
    httpPort,
    httpsPort,
    resolverRules: `MAP *:80 127.0.0.1:${httpPort}, MAP *:443 127.0.0.1:${httpsPort}`,
    requests,
    /** `page` is a body, or `{ status, headers, body }`, or a function from the request to either. Returns `url`. */
    serve(url, page) {
      const { origin, pathname } = new URL(url);
      pages.set(origin + pathname, page);
      return url;
    },
    /** The fields of each form that was posted to this address. */
    posted: (url) => requests.filter((seen) => seen.method === 'POST' && seen.url === url).map(({ fields }) => fields),
    close() {
      for (const server of servers) server.close().closeAllConnections();
    },
  };
}
