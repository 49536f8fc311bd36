import { SERVICE_NAMES, type ServiceName } from '@holdfast/contracts';
import { countSetting, type Environment, originSetting, readCommonSettings, readSettings } from '@holdfast/service-kit';
import * as z from 'zod';
import { isSetUpPrivately } from './private-server.ts';

const PWNED_PASSWORDS = 'https://api.pwnedpasswords.com';
const PRIVATE_NETWORKS = 'loopback,linklocal,uniquelocal';
const networkSchema = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.enum(PRIVATE_NETWORKS.split(','))]);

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
});

export function readGatewaySettings(env: Environment, port: number, offline: boolean) {
  const { host, publicUrl } = readCommonSettings({ ...env, PORT: String(port) });
  const settings = readSettings(schema, env);
  const isHttps = publicUrl.startsWith('https:');
  return {
    publicUrl,
    isHttps,
    isSetUpPrivately: isSetUpPrivately(host, publicUrl),
    // The gateway speaks plain HTTP, so an https address means that a proxy stands in front of it.
    trustedProxies: settings.HOLDFAST_TRUSTED_PROXIES ?? (isHttps ? PRIVATE_NETWORKS : false),
    pwnedPasswordsUrl: settings.HOLDFAST_PWNED_URL ?? (offline ? null : PWNED_PASSWORDS),
    requestsPerMinute: settings.HOLDFAST_REQUESTS_PER_MINUTE,
  };
}

export type GatewaySettings = ReturnType<typeof readGatewaySettings>;
/** A service in the gateway's own process is never probed: whatever holds it up holds up the probe too. */
export type Upstreams = Readonly<Record<ServiceName, { origins: readonly string[]; isInProcess?: true }>>;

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
    return [name, { origins: readSettings(z.object({ [key]: list }), env)[key] }];
  });
  return Object.fromEntries(upstreams) as Upstreams;
}
