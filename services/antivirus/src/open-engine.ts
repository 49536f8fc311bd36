import { readSettings, StartupError } from '@holdfast/service-kit';
import * as z from 'zod';
import { openBasicEngine } from './basic/basic-engine.ts';
import { openClamd } from './clamd/clamd-engine.ts';
import type { ClamdAddress } from './clamd/connection.ts';
import type { Engine } from './engine.ts';
import type { Context } from './tables.ts';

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

/** A clamd that fails is reported, and the basic checks never stand in for it. */
export async function openEngine({ env, log }: Context): Promise<Engine> {
  const { HOLDFAST_CLAMD: address, HOLDFAST_YARA_RULES: rules } = readSettings(settingsSchema, env);
  if (!address) return openBasicEngine(rules, log);
  if (rules === undefined) return openClamd(address, log);
  throw new StartupError(
    "HOLDFAST_YARA_RULES adds to the basic checks, which HOLDFAST_CLAMD replaces. Unset it, and put the rules in clamd's database folder.",
  );
}
