import type { TaskResult, Threads } from '@holdfast/file-checks';

export const browserThreads: Threads = {
  cores: navigator.hardwareConcurrency,
  start(onAnswer) {
    const worker = new Worker(new URL('./checks.worker.ts', import.meta.url));
    worker.onmessage = ({ data }: MessageEvent<TaskResult>) => {
      onAnswer(data);
    };
    worker.onerror = worker.onmessageerror = () => {
      onAnswer({ kind: 'failed' });
    };
    return worker;
  },
};
