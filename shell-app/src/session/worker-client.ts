import { HoldfastError } from '@holdfast/contracts';
import type { VaultHealth, VaultItems } from '@holdfast/vault-core';
import { type Remote, wrap } from 'comlink';
import { keepErrorCodes } from '../worker/coded-errors.ts';
import type { WorkerOperations } from '../worker/vault.worker.ts';

export type VaultWorker = Omit<Remote<WorkerOperations>, 'items' | 'health'> & {
  items: VaultItems;
  health: VaultHealth;
};

let current: { thread: Worker; worker: VaultWorker; failure: Promise<never> } | undefined;

keepErrorCodes();

function start() {
  const thread = new Worker(new URL('../worker/vault.worker.ts', import.meta.url));
  // A worker that fails to load answers nothing, so callers would wait for ever.
  const failure = new Promise<never>((_, reject) => {
    thread.onerror = () => {
      reject(new HoldfastError('worker-failed', 'Part of Holdfast could not load. Reload the page to try again.'));
    };
  });
  failure.catch(() => undefined);
  return { thread, failure, worker: wrap<WorkerOperations>(thread) as unknown as VaultWorker };
}

/** Starts the worker if need be. */
export function withWorker<Result>(work: (worker: VaultWorker) => Promise<Result>): Promise<Result> {
  current ??= start();
  return Promise.race([work(current.worker), current.failure]);
}

export function startWorker(): void {
  current ??= start();
}

export function endWorker(): void {
  current?.thread.terminate();
  current = undefined;
}
