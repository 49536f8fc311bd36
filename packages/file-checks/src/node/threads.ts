import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Threads } from '../thread.ts';

export const nodeThreads: Threads = {
  cores: availableParallelism(),
  start(onResult) {
    // The build puts the worker beside the bundle, under the same name.
    const worker = new Worker(new URL('./yara-worker.js', import.meta.url), {
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: 512 },
    });
    const fail = () => {
      onResult({ kind: 'failed' });
    };
    return worker.on('message', onResult).on('error', fail).on('exit', fail);
  },
};
