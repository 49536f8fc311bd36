/** Release 0.1, to run beside this tree, so that a gain is a ratio within one run. */
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { cleanEnvironment } from '../support/checkout.ts';
import * as client from '../support/client.ts';
import { ROOT, startStack } from '../support/stack.ts';

const COMMIT = 'd73898bc18f354a7bbb367ef2ec8e87d183a9323';

/** Outside the checkout, whose tools would otherwise take it for part of the workspace. */
function builtCopy() {
  const cache = process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache');
  const folder = path.join(cache, 'holdfast', `baseline-${COMMIT.slice(0, 7)}`);
  const stamp = path.join(folder, '.built');
  if (fs.existsSync(stamp)) return folder;
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder, { recursive: true });
  const archive = path.join(folder, 'source.tar');
  try {
    execFileSync('git', ['archive', '--output', archive, COMMIT], { cwd: ROOT, stdio: 'pipe' });
  } catch (cause) {
    const advice = 'Fetch the whole history, or set HOLDFAST_BENCH_BASELINE to a built copy.';
    throw new Error(`Git could not export release 0.1, commit ${COMMIT}. ${advice}`, { cause });
  }
  execFileSync('tar', ['-xf', archive], { cwd: folder });
  fs.rmSync(archive);
  execFileSync(process.execPath, ['scripts/build.js'], { cwd: folder, env: cleanEnvironment(), stdio: 'inherit' });
  fs.writeFileSync(stamp, '');
  return folder;
}

/**
 * Release 0.1 and this tree, in that order. Each has a `name`, its own `contracts` and `newAccount`, and a `startStack`
 * that takes the settings and options of a distributed stack. Both get Postgres and NATS from this tree, set up alike.
 */
export async function versionsToCompare() {
  const root = path.resolve(process.env.HOLDFAST_BENCH_BASELINE || builtCopy());
  if (!fs.existsSync(path.join(root, 'packages/cli/dist/main.js')))
    throw new Error(`${root} is not a built copy of Holdfast. Run "npm run build" there.`);
  const load = (file) => import(pathToFileURL(path.join(root, file)).href);
  const version = (name, folder, contracts, { newAccount }) => ({
    name,
    contracts,
    newAccount,
    startStack: (settings, options) =>
      startStack('distributed', settings, { services: contracts.SERVICE_NAMES, ...options, root: folder }),
  });
  return [
    version('0.1', root, await load('packages/contracts/src/index.ts'), await load('packages/e2e/support/client.ts')),
    version('now', ROOT, await import('@holdfast/contracts'), client),
  ];
}
