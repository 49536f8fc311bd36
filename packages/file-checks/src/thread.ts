import type { NotScannedReason, RuleFile } from '@holdfast/contracts';
import type { FileOutcome } from './report/results.ts';

export interface LoadedFile {
  path: string;
  contents: Uint8Array<ArrayBuffer>;
  /** Known to be one of Holdfast's own, whatever it holds. */
  isPrivate: boolean;
}

export type Task =
  /** Without `added`, the thread only screens, and loads no WebAssembly. */
  | { kind: 'start'; added: RuleFile[] | null }
  | ({ kind: 'check' } & LoadedFile)
  | { kind: 'screen'; contents: Uint8Array };

export type TaskResult =
  | { kind: 'ready' }
  | { kind: 'wrong-rule'; message: string }
  | { kind: 'checked'; outcome: FileOutcome; mustRestart: boolean }
  | { kind: 'screened'; reason: NotScannedReason | null }
  | { kind: 'failed' }
  | { kind: 'slow' };

/** A browser's workers, or Node's. One that crashes answers `failed`. */
export interface Threads {
  cores: number;
  start(onResult: (answer: TaskResult) => void): { postMessage(task: Task): void; terminate(): unknown };
}

/** A worker that takes one task at a time. */
export function openThread(threads: Threads) {
  let settle: ((answer: TaskResult) => void) | undefined;
  let hasEnded = false;
  const worker = threads.start((answer) => {
    if (answer.kind === 'failed') end();
    else settle?.(answer);
  });

  function end(): void {
    if (!hasEnded) worker.terminate();
    hasEnded = true;
    settle?.({ kind: 'failed' });
  }

  async function ask(task: Task, timeoutMs: number): Promise<TaskResult> {
    if (hasEnded) return { kind: 'failed' };
    const timer = setTimeout(() => settle?.({ kind: 'slow' }), timeoutMs);
    try {
      return await new Promise((resolve) => {
        settle = resolve;
        worker.postMessage(task);
      });
    } catch {
      // There was no memory for the worker's copy of the file.
      return { kind: 'failed' };
    } finally {
      clearTimeout(timer);
    }
  }

  return { ask, end };
}

export type Thread = ReturnType<typeof openThread>;
