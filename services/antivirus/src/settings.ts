import { type Environment, readSettings } from '@holdfast/service-kit';
import * as z from 'zod';
import type { ClamdAddress } from './clamd/connection.ts';

function toAddress(text: string): ClamdAddress | undefined {
  if (text.startsWith('/')) return { path: text };
  const [, name, ipv6, port] = /^(?:([\w.-]+)|\[([\da-f:]+)\]):(\d+)$/i.exec(text) ?? [];
  const host = name ?? ipv6;
  return host && Number(port) > 0 && Number(port) < 65536 ? { host, port: Number(port) } : undefined;
}

const settingsSchema = z.object({
  HOLDFAST_CLAMD: z
    .string()
    .refine(toAddress, 'a host and port such as 127.0.0.1:3310, or the full path of a socket')
    .transform(toAddress)
    .optional(),
  HOLDFAST_YARA_RULES: z.string().optional(),
});

export function readAntivirusSettings(env: Environment) {
  const settings = readSettings(settingsSchema, env);
  return { clamdAddress: settings.HOLDFAST_CLAMD, rulesPath: settings.HOLDFAST_YARA_RULES };
}

export type AntivirusSettings = ReturnType<typeof readAntivirusSettings>;
