// A thread's entry. It and all that it loads are JavaScript, since Node 20 runs them without a build in tests.
import { parentPort, workerData } from 'node:worker_threads';
import { inspect } from './inspect.js';
import { mayMatchOwnRules, OWN_RULES } from './rules.js';
import { compileRules } from './yara.js';

/** YARA-X keeps about 200 KB of every scan, and would in the end run out. */
const SCANS_A_THREAD = 400;

/** @type {unknown} */
const given = workerData;
const added = /** @type {import('./added-rules.ts').RuleFile[]} */ (given);
const scan = compileRules([{ name: 'holdfast', source: OWN_RULES }, ...added]);
let scans = 0;

/** @type {import('./yara.js').Matcher} */
function match(bytes, about) {
  if (added.length === 0 && !mayMatchOwnRules(bytes, about.part)) return undefined;
  scans += 1;
  return scan(bytes, about);
}

parentPort?.on('message', (/** @type {{ path: string, contents: Uint8Array }} */ { path, contents }) => {
  // A rejection ends the thread, which its owner reports as a file not scanned.
  void inspect(match, path, Buffer.from(contents.buffer, contents.byteOffset, contents.length)).then((outcome) => {
    parentPort?.postMessage({ outcome, isSpent: scans >= SCANS_A_THREAD });
  });
});
parentPort?.postMessage('ready');
