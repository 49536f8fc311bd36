import type { SocialPlatform } from '@holdfast/contracts';
import { useEffect, useRef, useState } from 'react';
import type { ScanMessage, ScanRequest } from './scan.worker.ts';

const START: ScanMessage = { stage: 'choosing', problem: null };
const NOT_LOADED = 'The archive reader could not start. Check your connection, reload the page and try again.';

/** Each file gets a worker of its own. Ending it stops the work at once, and drops all that it had read. */
export function useArchiveScan(platform: SocialPlatform, username: string) {
  const [state, setState] = useState(START);
  const worker = useRef<Worker | null>(null);

  function stop() {
    worker.current?.terminate();
    worker.current = null;
  }

  useEffect(() => stop, []);

  function start(files: readonly File[]) {
    const [file] = files;
    if (!file) return;
    if (files.length > 1) {
      setState({
        stage: 'choosing',
        problem: 'Choose one file at a time. If the download came in parts, start with the first.',
      });
      return;
    }
    stop();
    const thread = new Worker(new URL('./scan.worker.ts', import.meta.url));
    const receive = (message: ScanMessage) => {
      if (worker.current !== thread) return;
      if (message.stage !== 'reading') stop();
      setState(message);
    };
    thread.onmessage = ({ data }: MessageEvent<ScanMessage>) => {
      receive(data);
    };
    thread.onerror = () => {
      receive({ stage: 'choosing', problem: NOT_LOADED });
    };
    worker.current = thread;
    thread.postMessage({ file, platform, username } satisfies ScanRequest);
    setState({ stage: 'reading', progress: null });
  }

  function reset() {
    stop();
    setState(START);
  }

  return { state, start, reset };
}
