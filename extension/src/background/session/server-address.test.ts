import { expect, it } from 'vitest';
import { checkServer, parseServerAddress } from './server-address.ts';

it.each([
  [' Vault.Example.com ', 'https://vault.example.com'],
  ['vault.example.com:8443/vault?item=1#x', 'https://vault.example.com:8443'],
  ['HTTPS://vault.example.com/', 'https://vault.example.com'],
  ['192.168.1.5:3443', 'https://192.168.1.5:3443'],
  ['localhost:3000', 'http://localhost:3000'],
  ['localhost:443', 'http://localhost:443'],
  ['[::1]:3000', 'http://[::1]:3000'],
  ['http://127.0.0.1:3000/login', 'http://127.0.0.1:3000'],
  ['https://localhost:3443', 'https://localhost:3443'],
  ['127.0.0.1.example.com', 'https://127.0.0.1.example.com'],
])('reads %j as %s', (typed, origin) => expect(parseServerAddress(typed)).toBe(origin));

it.each([
  ['', /Enter the address/],
  ['my vault', /Enter the address/],
  ['ada@example.com', /Enter the address/],
  ['ftp://example.com', /Enter the address/],
  ['javascript:alert(1)', /Enter the address/],
  ['http://vault.example.com', /https/],
  ['http://localhost.example.com', /https/],
  ['http://192.168.1.5:3000', /https/],
])('refuses %j', (typed, reason) => expect(() => parseServerAddress(typed)).toThrow(reason));

const OLD_ANSWER = { payments: null, signUpsOpen: true, secretResetAt: null };

it.each([
  [undefined, () => Response.json({ ...OLD_ANSWER, hasSessionTokens: true })],
  ['server-too-old', () => Response.json(OLD_ANSWER)],
  ['server-too-old', () => Response.json({ code: 'cross-site-request', message: '' }, { status: 403 })],
  ['not-holdfast', () => new Response('<h1>Shop</h1>')],
  ['not-holdfast', () => Response.json({ code: 'other', message: 'Its own words' }, { status: 404 })],
  ['unreachable', () => new Response('Bad gateway', { status: 502 })],
  ['unreachable', () => Promise.reject(new TypeError('Failed to fetch'))],
])('judges a server as %s', async (code, answer) => {
  const failure = await checkServer('https://vault.example.test', async () => answer()).catch((error) => error);
  expect(failure?.code).toBe(code);
});
