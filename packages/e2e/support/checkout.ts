import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './stack.ts';

/** What a clone would hold, with the edits that are not yet committed. */
export function copyCheckout(folder) {
  const files = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  for (const file of files.split('\0').filter((name) => name && fs.existsSync(path.join(ROOT, name))))
    fs.cpSync(path.join(ROOT, file), path.join(folder, file));
}

/** This machine's settings, without what the test run added. */
export function cleanEnvironment() {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_ENV|VITEST|HOLDFAST_)/i.test(name));
  const PATH = process.env.PATH.split(path.delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(path.delimiter);
  return { ...Object.fromEntries(inherited), PATH, HOLDFAST_OFFLINE: '1' };
}
