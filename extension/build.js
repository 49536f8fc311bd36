import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { rspack } from '@rspack/core';
import { manifestFor } from './manifest.js';
import configs from './rspack.config.js';

const inDist = (...parts) => path.join(import.meta.dirname, 'dist', ...parts);

fs.rmSync(inDist(), { recursive: true, force: true });
const stats = await promisify(rspack)(configs);
if (stats.hasErrors() || stats.hasWarnings()) {
  console.error(stats.toString('errors-warnings'));
  process.exit(1);
}
for (const browser of ['chromium', 'firefox']) {
  fs.cpSync(inDist('common'), inDist(browser), { recursive: true });
  fs.cpSync(path.join(import.meta.dirname, 'icons'), inDist(browser, 'icons'), { recursive: true });
  fs.writeFileSync(inDist(browser, 'manifest.json'), JSON.stringify(manifestFor(browser), null, 2));
}
fs.rmSync(inDist('common'), { recursive: true });
