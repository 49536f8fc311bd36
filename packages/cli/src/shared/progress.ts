const REDRAW_MS = 200;

/** The cursor stays at the start, so that any other line overwrites this one. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\x1b[K${text}\r`);
}

/** Runs long work with a line of progress on a terminal, and a signal that Ctrl-C aborts. A second Ctrl-C ends the process. */
export async function withProgress<Result>(
  work: (show: (text: () => string) => void, signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const stopping = new AbortController();
  const stop = () => {
    stopping.abort();
  };
  let drawnAt = 0;
  function show(text: () => string): void {
    if (Date.now() - drawnAt < REDRAW_MS) return;
    drawnAt = Date.now();
    showProgress(text());
  }
  process.once('SIGINT', stop).once('SIGTERM', stop);
  try {
    return await work(show, stopping.signal);
  } finally {
    process.off('SIGINT', stop).off('SIGTERM', stop);
    showProgress('');
  }
}
