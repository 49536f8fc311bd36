// A Node thread's entry.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { parentPort } from 'node:worker_threads';
import { initSync } from '@virustotal/yara-x';
import { createTaskHandler } from '../inspect/task-handler.js';

const WASM = 'yara_x_js_bg.wasm';

/** A build has its own copy, and needs no installed package. */
function readWasm() {
  const beside = new URL(WASM, import.meta.url);
  if (fs.existsSync(beside)) return fs.readFileSync(beside);
  return fs.readFileSync(path.join(createRequire(import.meta.url).resolve('@virustotal/yara-x'), '..', WASM));
}

const answer = createTaskHandler(() => initSync({ module: readWasm() }));

parentPort?.on('message', (/** @type {import('../thread.ts').Task} */ task) => {
  void answer(task).then((reply) => parentPort?.postMessage(reply));
});
