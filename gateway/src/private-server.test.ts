import { expect, it } from 'vitest';
import { isDirectAndLocal } from './private-server.ts';
import { readGatewaySettings } from './settings.ts';

it.each([
  [{}, true],
  [{ HOST: 'localhost', PUBLIC_URL: 'http://vault.localhost:3000' }, true],
  [{ HOST: '::1', PUBLIC_URL: 'http://[::1]:3000' }, true],
  [{ HOST: '0.0.0.0' }, false],
  [{ HOST: '::' }, false],
  [{ HOST: '192.0.2.1' }, false],
  [{ HOST: '127.0.0.1.example.test' }, false],
  [{ PUBLIC_URL: 'https://vault.example.test' }, false],
  [{ PUBLIC_URL: 'http://localhost.example.test' }, false],
])('with %j, a server is set up privately: %s', (env, expected) => {
  expect(readGatewaySettings(env, 3000, true).isSetUpPrivately).toBe(expected);
});

it.each([
  [{ host: 'localhost:3000' }, true],
  [{ host: '127.0.0.1:3000' }, true],
  [{ host: '[::1]' }, true],
  [{}, false],
  [{ host: 'vault.example.test' }, false],
  [{ host: 'notlocalhost' }, false],
  ...['forwarded', 'via', 'x-forwarded-for', 'x-forwarded-host', 'x-forwarded-proto', 'x-real-ip'].map((name) => [
    { host: 'localhost:3000', [name]: '' },
    false,
  ]),
])('with %j, a request is direct and local: %s', (headers, expected) => {
  expect(isDirectAndLocal(headers)).toBe(expected);
});
