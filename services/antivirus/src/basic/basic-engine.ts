import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { ApiError } from '@holdfast/contracts';
import { type Log, StartupError } from '@holdfast/service-kit';
import pLimit from 'p-limit';
import { type Engine, notScanned, type Outcome } from '../engine.ts';
import { readAddedRules, type RuleFile } from './added-rules.ts';

/** One core is left for everything else. */
const THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));
/** WebAssembly never gives memory back, so a thread ends when it has had no work for this long. */
const IDLE_MS = 30_000;

interface Answer {
  outcome: Outcome;
  isSpent: boolean;
}

/** Rejects with the compiler's words if a rule is wrong. */
async function startThread(added: RuleFile[]): Promise<Worker> {
  // The build puts the worker beside the bundle, under the same name.
  const worker = new Worker(new URL('./yara-worker.js', import.meta.url), {
    workerData: added,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: 512 },
  });
  await once(worker, 'message');
  worker.unref();
  return worker.on('error', () => undefined);
}

/** YARA-X is synchronous and unpacking can be made to hang, so both run in threads that can be ended. */
export async function openBasicEngine(addedRulesAt: string | undefined, log: Log): Promise<Engine> {
  const added = addedRulesAt === undefined ? [] : readAddedRules(addedRulesAt);
  const limit = pLimit(THREADS);
  const idle = new Map<Worker, NodeJS.Timeout>();

  function rest(worker: Worker): void {
    const retire = () => {
      idle.delete(worker);
      void worker.terminate();
    };
    idle.set(worker, setTimeout(retire, IDLE_MS).unref());
  }

  async function takeThread(): Promise<Worker> {
    for (const [worker, timer] of idle) {
      clearTimeout(timer);
      idle.delete(worker);
      return worker;
    }
    return startThread(added).catch((error: unknown) => {
      log.error({ err: error }, 'The basic checks could not start');
      throw new ApiError('unavailable', 'The basic checks could not start, so nothing can be scanned.');
    });
  }

  async function scan(path: string, contents: Buffer, signal: AbortSignal): Promise<Outcome> {
    signal.throwIfAborted();
    const worker = await takeThread();
    try {
      worker.postMessage({ path, contents });
      const [{ outcome, isSpent }] = (await once(worker, 'message', { signal })) as [Answer];
      if (isSpent) await worker.terminate();
      else rest(worker);
      return outcome;
    } catch {
      await worker.terminate();
      signal.throwIfAborted();
      // The error may quote the file.
      log.warn('The basic checks failed on a file');
      return notScanned('failed');
    }
  }

  if (added.length > 0) {
    const first = await startThread(added).catch((error: unknown) => {
      throw new StartupError(`A rule in HOLDFAST_YARA_RULES cannot be used. ${(error as Error).message}`);
    });
    rest(first);
  }
  return {
    kind: 'basic',
    describe: async () => ({
      kind: 'basic',
      version: null,
      signatureDate: null,
      addedRuleFiles: added.length,
      problem: null,
    }),
    scan: (...file) => limit(scan, ...file),
  };
}
