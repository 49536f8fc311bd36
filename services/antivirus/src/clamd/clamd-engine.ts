import { ApiError, type NotScannedReason } from '@holdfast/contracts';
import { endsAsZip, formatOf, holdsEncryptedPackage, isEncryptedPdf } from '@holdfast/file-checks/formats';
import { notScanned } from '@holdfast/file-checks/report';
import type { Log } from '@holdfast/service-kit';
import pLimit from 'p-limit';
import type { Engine } from '../engines/engine.ts';
import { askVersion, type ClamdAddress, scanStream } from './connection.ts';
import { type Capabilities, probe } from './probe.ts';
import { readOutcome, readVersion } from './replies.ts';

/** Below clamd's usual MaxThreads, and its queue of connections. */
const CONNECTIONS = 8;
const VERSION_MS = 4000;
const PROBE_MS = 20_000;
const GOOD_PROBE_TTL_MS = 10 * 60_000;
const BAD_PROBE_TTL_MS = 3000;
const NOT_ANSWERING = 'ClamAV is not answering, so it can scan nothing. Please try again later.';

/** What clamd may call `OK` under any settings, though it has not seen inside. */
function blindSpot(contents: Buffer, { opensRar }: Capabilities): NotScannedReason | undefined {
  const format = formatOf(contents);
  if (format === 'encrypted' || (format === 'compound' && holdsEncryptedPackage(contents))) return 'encrypted';
  if (format === 'pdf' && isEncryptedPdf(contents)) return 'encrypted';
  if (format === 'zip' && !endsAsZip(contents)) return 'damaged';
  return format === 'rar' && !opensRar ? 'unsupported' : undefined;
}

export function openClamd(address: ClamdAddress, log: Log): Engine {
  const limit = pLimit(CONNECTIONS);
  let known: { capabilities: Promise<Capabilities>; until: number } | undefined;

  /** It may come back with other settings, so they are tried again. */
  function outage(error: unknown): never {
    known = undefined;
    log.warn({ err: error }, 'clamd is not answering');
    throw new ApiError('unavailable', NOT_ANSWERING);
  }

  const version = () => askVersion(address, AbortSignal.timeout(VERSION_MS)).then(readVersion).catch(outage);

  async function requireSafeSettings(): Promise<Capabilities> {
    if (!known || known.until < Date.now()) {
      const signal = AbortSignal.timeout(PROBE_MS);
      const capabilities = probe((contents) => scanStream(address, contents, signal)).catch(outage);
      known = { capabilities, until: Date.now() + GOOD_PROBE_TTL_MS };
    }
    const trial = known;
    const capabilities = await trial.capabilities;
    if (capabilities.requiredChanges.length === 0) return capabilities;
    trial.until = Math.min(trial.until, Date.now() + BAD_PROBE_TTL_MS);
    throw new ApiError(
      'unavailable',
      `ClamAV is set up to pass files that it cannot see into, so it is not used. In clamd.conf, the server’s operator must ${capabilities.requiredChanges.join(' and ')}.`,
    );
  }

  return {
    async describe() {
      const state = { kind: 'clamav', version: null, signatureDate: null, addedRuleFiles: 0, problem: null } as const;
      try {
        const answer = await version();
        await requireSafeSettings();
        return { ...state, ...answer };
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        return { ...state, problem: error.message };
      }
    },
    async scan(contents, signal) {
      const capabilities = await requireSafeSettings();
      const reply = await limit(() => scanStream(address, contents, signal)).catch(async () => {
        signal.throwIfAborted();
        // It hangs up on a file over its StreamMaxLength. If it still answers, only this file is affected.
        await version();
        return '';
      });
      const outcome = readOutcome(reply);
      const reason = outcome.verdict === 'clean' && blindSpot(contents, capabilities);
      return reason ? notScanned(reason) : outcome;
    },
  };
}
