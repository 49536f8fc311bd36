import { runScan } from '@holdfast/file-checks';
import { nodeThreads } from '@holdfast/file-checks/node';
import { settled } from './all-rows.ts';

const idleThreads = [];

/** Real threads, reused between scans, since a new one spends half a second on its WebAssembly. */
const reusedThreads = {
  cores: 1,
  start(onAnswer) {
    const thread = idleThreads.pop() ?? {};
    let isReusable = true;
    thread.onAnswer = (answer) => {
      isReusable = answer.kind !== 'failed' && !answer.isSpent;
      onAnswer(answer);
    };
    thread.worker ??= nodeThreads.start((answer) => thread.onAnswer(answer));
    thread.worker.unref();
    return {
      postMessage(task) {
        isReusable = false;
        thread.worker.postMessage(task);
      },
      terminate: () => (isReusable ? idleThreads.push(thread) : thread.worker.terminate()),
    };
  },
};

/** Scans files that are in memory, with the client that the browser and the command use. */
export async function scanInMemory(api, files, job = {}) {
  const results = {};
  const scan = await runScan(api, {
    scanType: 'custom',
    source: 'browser',
    engine: 'basic',
    threads: reusedThreads,
    target: '',
    filesLeftOut: 0,
    files: Object.entries(files).map(([path, contents]) => ({ path, size: contents.length })),
    read: async ({ path }) => files[path],
    signal: new AbortController().signal,
    onStart: () => undefined,
    onVerdicts: (batch) => batch.forEach(({ file, result }) => (results[file.path] = result)),
    ...job,
  });
  /** For each file: its threat's name, why it was not scanned, or `clean`. */
  const words = Object.fromEntries(
    Object.entries(results).map(([path, { verdict, threatName, reason }]) => [path, threatName ?? reason ?? verdict]),
  );
  return { scan, results, words };
}

export const uploadFromMemory = (api, files, job) => scanInMemory(api, files, { engine: 'clamav', ...job });

export const sameVerdict = (files, word) => Object.fromEntries(Object.keys(files).map((path) => [path, word]));

export const ANTIVIRUS_TAB = '/security-center?tab=anti-virus';

/** Presses a scan's button, and answers the browser's picker with a folder or with files. */
export async function pickForScan(page, name, picked) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByRole('button', { name }).click()]);
  await chooser.setFiles(picked);
}

export const rowsIn = (page, panel) => page.getByRole('region', { name: panel }).locator('li:has(h3):visible');

export async function malwareAlertsOf(server, device) {
  await settled(server.sql);
  return (await device.alerts()).filter(({ type }) => type === 'malware_found');
}
