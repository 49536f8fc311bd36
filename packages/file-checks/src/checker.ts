import { cancelledError, HoldfastError, type NotScannedReason, type RuleFile } from '@holdfast/contracts';
import pLimit from 'p-limit';
import { type FileOutcome, notScanned } from './report/results.ts';
import { type TaskResult, type LoadedFile, openThread, type Task, type Thread, type Threads } from './thread.ts';

const MAX_THREADS = 4;
const FILE_TIMEOUT_MS = 25_000;
/** A browser may have megabytes of WebAssembly to download. */
const START_TIMEOUT_MS = 5 * 60_000;
const NOT_STARTED = 'The checks could not start on this device. Check your connection, and try again.';

const failureReason = ({ kind }: TaskResult) => (kind === 'slow' ? 'slow' : 'failed');

/**
 * YARA-X is synchronous and unpacking can be made to hang, so both run in threads that can be ended. Without `added`
 * rules, not even an empty list, it can only screen.
 */
export function openChecker(threads: Threads, added: RuleFile[] | null) {
  // One core is left for everything else.
  const limit = pLimit(Math.min(MAX_THREADS, Math.max(1, threads.cores - 1)));
  const all = new Set<Thread>();
  const idle: Thread[] = [];
  let isClosed = false;

  function drop(thread: Thread): void {
    thread.end();
    all.delete(thread);
  }

  function requireOpen(): void {
    if (isClosed) throw cancelledError();
  }

  async function startThread(): Promise<Thread> {
    const thread = openThread(threads);
    all.add(thread);
    const answer = await thread.ask({ kind: 'start', added }, START_TIMEOUT_MS);
    if (answer.kind === 'ready') return thread;
    drop(thread);
    requireOpen();
    throw answer.kind === 'wrong-rule'
      ? new HoldfastError('wrong-rule', `One of the server’s added rules cannot be used. ${answer.message}`)
      : new HoldfastError('not-started', NOT_STARTED);
  }

  async function run(task: Task): Promise<TaskResult> {
    requireOpen();
    const thread = idle.pop() ?? (await startThread());
    const answer = await thread.ask(task, FILE_TIMEOUT_MS);
    if (answer.kind === 'screened' || (answer.kind === 'checked' && !answer.mustRestart)) idle.push(thread);
    else drop(thread);
    requireOpen();
    return answer;
  }

  return {
    /** Rejects if the checks cannot start, with the compiler's message if a rule is wrong. */
    async start(): Promise<void> {
      idle.push(await startThread());
    },
    async check(file: LoadedFile): Promise<FileOutcome> {
      if (file.contents.length === 0) return { verdict: 'clean' };
      const answer = await limit(run, { kind: 'check', ...file });
      return answer.kind === 'checked' ? answer.outcome : notScanned(failureReason(answer));
    },
    /** Why a file must not be uploaded, or null if it may be. */
    async screen({ contents, isPrivate }: LoadedFile): Promise<NotScannedReason | null> {
      if (isPrivate) return 'private';
      const answer = await limit(run, { kind: 'screen', contents });
      return answer.kind === 'screened' ? answer.reason : failureReason(answer);
    },
    /** Any check in progress rejects as cancelled. */
    close: (): void => {
      isClosed = true;
      all.forEach(drop);
    },
  };
}

export type Checker = ReturnType<typeof openChecker>;
