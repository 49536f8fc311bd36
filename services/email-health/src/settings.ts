import { isIP } from 'node:net';
import { type Environment, readSettings } from '@holdfast/service-kit';
import * as z from 'zod';

function isResolver(text: string): boolean {
  if (isIP(text)) return true;
  const [, v6 = '', v4 = '', port] = /^(?:\[(.+)]|([\d.]+)):(\d{1,5})$/.exec(text) ?? [];
  return (isIP(v6) === 6 || isIP(v4) === 4) && Number(port) >= 1 && Number(port) <= 65_535;
}

const schema = z.object({
  HOLDFAST_DNS_SERVERS: z
    .string()
    .transform((text) => text.split(',').map((each) => each.trim()))
    .refine(
      (servers) => servers.every(isResolver),
      'IP addresses with commas between them, each with a port or without, such as 192.0.2.53,[2001:db8::53]:5353',
    )
    .optional(),
});

export interface DnsSettings {
  /** Undefined means the system's own. */
  servers: string[] | undefined;
  offline: boolean;
}

export function readDnsSettings(env: Environment, offline: boolean): DnsSettings {
  return { servers: readSettings(schema, env).HOLDFAST_DNS_SERVERS, offline };
}
