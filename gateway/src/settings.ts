import { SERVICE_NAMES, type ServiceName } from '@holdfast/contracts';
import {
  countSetting,
  type Environment,
  originSetting,
  readCommonSettings,
  readSettings,
  StartupError,
} from '@holdfast/service-kit';
import * as z from 'zod';
import { isSetUpPrivately } from './private-server.ts';

const PWNED_PASSWORDS = 'https://api.pwnedpasswords.com';
const PRIVATE_NETWORKS = 'loopback,linklocal,uniquelocal';
const networkSchema = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.enum(PRIVATE_NETWORKS.split(','))]);

const LINK_ERROR = 'an https address without a username or password, such as that of a store’s page';
/** Every visitor is shown it, and installs code from it. */
const installLinkSetting = z
  .url({ protocol: /^https$/, error: LINK_ERROR, abort: true })
  .transform((text) => new URL(text))
  .refine(({ username, password }) => !username && !password, LINK_ERROR)
  .transform(({ href }) => href)
  .optional();

const schema = z.object({
  HOLDFAST_TRUSTED_PROXIES: z
    .string()
    .refine(
      (list) => list.split(',').every((network) => networkSchema.safeParse(network.trim()).success),
      'addresses or networks with commas between, such as 10.0.0.0/8,192.0.2.1',
    )
    .optional(),
  HOLDFAST_PWNED_URL: originSetting(PWNED_PASSWORDS).optional(),
  HOLDFAST_REQUESTS_PER_MINUTE: countSetting(1, 100_000_000).default(6000),
  HOLDFAST_EXTENSION_CHROME_URL: installLinkSetting,
  HOLDFAST_EXTENSION_EDGE_URL: installLinkSetting,
  HOLDFAST_EXTENSION_FIREFOX_URL: installLinkSetting,
});

const httpsSchema = z.object({
  HOLDFAST_TLS_CERT_FILE: z.string().optional(),
  HOLDFAST_TLS_KEY_FILE: z.string().optional(),
  HOLDFAST_HTTPS_PORT: countSetting(1, 65535).optional(),
});

export function readHttpsSettings(env: Environment) {
  const settings = readSettings(httpsSchema, env);
  const { HOLDFAST_TLS_CERT_FILE: certFile, HOLDFAST_TLS_KEY_FILE: keyFile, HOLDFAST_HTTPS_PORT: port } = settings;
  if (!certFile !== !keyFile)
    throw new StartupError('Set both HOLDFAST_TLS_CERT_FILE and HOLDFAST_TLS_KEY_FILE, or neither.');
  // A setting is repeated in errors, and a key must not be.
  if (`${certFile}${keyFile}`.includes('-----BEGIN'))
    throw new StartupError('HOLDFAST_TLS_CERT_FILE and HOLDFAST_TLS_KEY_FILE take the paths of files, not their text.');
  return { files: certFile && keyFile ? { certFile, keyFile } : undefined, port };
}

export function readGatewaySettings(env: Environment, port: number, offline: boolean, servesHttps = false) {
  const { host, publicUrl } = readCommonSettings({ ...env, PORT: String(port) });
  const settings = readSettings(schema, env);
  const isHttps = publicUrl.startsWith('https:');
  return {
    publicUrl,
    isHttps,
    isSetUpPrivately: !servesHttps && isSetUpPrivately(host, publicUrl),
    // An https address means that a proxy stands in front, unless the gateway serves it. Then the private network is
    // where the users are, and any of them could name a false address.
    trustedProxies: settings.HOLDFAST_TRUSTED_PROXIES ?? (isHttps && !servesHttps ? PRIVATE_NETWORKS : false),
    areProxiesNamed: settings.HOLDFAST_TRUSTED_PROXIES !== undefined,
    pwnedPasswordsUrl: settings.HOLDFAST_PWNED_URL ?? (offline ? null : PWNED_PASSWORDS),
    requestsPerMinute: settings.HOLDFAST_REQUESTS_PER_MINUTE,
    extensionLinks: {
      chrome: settings.HOLDFAST_EXTENSION_CHROME_URL ?? null,
      edge: settings.HOLDFAST_EXTENSION_EDGE_URL ?? null,
      firefox: settings.HOLDFAST_EXTENSION_FIREFOX_URL ?? null,
    },
  };
}

export type GatewaySettings = ReturnType<typeof readGatewaySettings>;
/** A service in the gateway's own process is not probed on a timer: whatever holds it up holds up the probe too. */
export type Upstreams = Readonly<
  Record<
    ServiceName,
    {
      origins: readonly string[];
      isInProcess?: true;
      /** Nobody listed its one origin, which is only its usual port. */
      isAssumed?: boolean;
    }
  >
>;

/** Each service's addresses, from `HOLDFAST_<NAME>_URL`, or else its usual port on this machine. */
export function readUpstreams(env: Environment, usualPort: (name: ServiceName) => number): Upstreams {
  const upstreams = SERVICE_NAMES.map((name) => {
    const key = `HOLDFAST_${name.toUpperCase().replaceAll('-', '_')}_URL`;
    const usual = `http://127.0.0.1:${usualPort(name)}`;
    const list = z
      .string()
      .default(usual)
      .transform((text) => text.split(',').map((origin) => origin.trim()))
      .pipe(z.array(originSetting(usual)));
    return [name, { origins: readSettings(z.object({ [key]: list }), env)[key], isAssumed: !env[key] }];
  });
  return Object.fromEntries(upstreams) as Upstreams;
}
