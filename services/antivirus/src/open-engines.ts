import { ApiError, type ScanEngine, type ScanEngineState } from '@holdfast/contracts';
import { readSettings } from '@holdfast/service-kit';
import * as z from 'zod';
import { loadAddedRules } from './added-rules.ts';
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

const NO_CLAMAV =
  'This server has no ClamAV, so it takes no files. The basic checks run on the device, in the browser or in an up-to-date "holdfast scan".';

/** The rules for the basic checks, which devices run, and ClamAV if there is one. Neither stands in for the other. */
export async function openEngines({ env, log }: Context) {
  const { HOLDFAST_CLAMD: address, HOLDFAST_YARA_RULES: rulesAt } = readSettings(settingsSchema, env);
  const rules = rulesAt === undefined ? [] : await loadAddedRules(rulesAt);
  const clamav = address && openClamd(address, log);
  const basic: ScanEngine = { kind: 'basic', version: null, signatureDate: null, addedRuleFiles: rules.length };

  function requireClamav(): Engine {
    if (clamav) return clamav;
    throw new ApiError('conflict', NO_CLAMAV);
  }

  return {
    rules,
    requireClamav,
    state: async (): Promise<ScanEngineState> => ({
      ...(clamav ? await clamav.describe() : { ...basic, problem: null }),
      addedRuleFiles: rules.length,
    }),
    /** What a new scan is credited to. Rejects if that engine cannot scan. */
    async ready(kind: ScanEngine['kind']): Promise<ScanEngine> {
      if (kind === 'basic') return basic;
      const { problem, ...engine } = await requireClamav().describe();
      if (problem) throw new ApiError('unavailable', problem);
      return engine;
    },
  };
}
