import { ApiError, type ScanEngine, type ScanEngineState } from '@holdfast/contracts';
import type { Log } from '@holdfast/service-kit';
import { openClamd } from '../clamd/clamd-engine.ts';
import type { AntivirusSettings } from '../settings.ts';
import { loadAddedRules } from './added-rules.ts';
import type { Engine } from './engine.ts';

const NO_CLAMAV =
  'This server has no ClamAV, so it takes no files. The basic checks run on the device, in the browser or in an up-to-date "holdfast scan".';

/** The rules for the basic checks, which devices run, and ClamAV if there is one. Neither stands in for the other. */
export async function openEngines({ clamdAddress, rulesPath }: AntivirusSettings, log: Log) {
  const rules = rulesPath === undefined ? [] : await loadAddedRules(rulesPath);
  const clamav = clamdAddress && openClamd(clamdAddress, log);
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

export type Engines = Awaited<ReturnType<typeof openEngines>>;
