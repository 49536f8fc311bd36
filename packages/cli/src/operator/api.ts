import { isIPv6 } from 'node:net';
import { type Api, createApi, hasCode, HoldfastError } from '@holdfast/contracts';
import {
  type Environment,
  GATEWAY_PORT,
  openSecrets,
  OPERATOR_TOKEN,
  originSetting,
  readCommonSettings,
  readSettings,
  StartupError,
} from '@holdfast/service-kit';
import * as z from 'zod';
import { requireSecureUrl } from '../shared/require-secure-url.ts';

const schema = z.object({ HOLDFAST_SERVER_URL: originSetting('https://vault.example.com').optional() });

function loopbackFor(host: string): string {
  if (host === '0.0.0.0' || host === '::') return '127.0.0.1';
  return isIPv6(host) ? `[${host}]` : host;
}

export function serverUrl(env: Environment): string {
  const { host, port = GATEWAY_PORT } = readCommonSettings(env);
  const given = readSettings(schema, env).HOLDFAST_SERVER_URL;
  return given ? requireSecureUrl(given) : `http://${loopbackFor(host)}:${port}`;
}

export function bearerApi(baseUrl: string, token: string): Api {
  const api = createApi({
    baseUrl,
    fetch(url, init) {
      const headers = new Headers(init.headers);
      headers.set('authorization', `Bearer ${token}`);
      return fetch(url, { ...init, headers, redirect: 'error' });
    },
  });
  return (route, input) =>
    api(route, input).catch((error: unknown) => {
      if (!hasCode(error, 'unreachable')) throw error;
      throw new HoldfastError(error.code, `No Holdfast answers at ${baseUrl}. Start it, or set HOLDFAST_SERVER_URL.`);
    });
}

/** Operator commands go through the running server, since only one process may open an embedded database. */
export function operatorApi(env: Environment = process.env): Api {
  const secrets = openSecrets(readCommonSettings(env).secretsDir);
  const token = secrets.read(OPERATOR_TOKEN);
  if (!token) {
    throw new StartupError(
      `There is no operator token at ${secrets.pathOf(OPERATOR_TOKEN)}. Start the server, and run this with its settings.`,
    );
  }
  return bearerApi(serverUrl(env), token);
}
