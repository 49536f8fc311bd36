import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { requireNode } from '../../bin/require-node.js';
import { REMOTES } from './remotes.js';
import { announce, tryRun, root, stop } from './run.js';

const INSTALL_STAMP = path.join(root, 'node_modules', '.holdfast-installed');
const BUILD_STAMP = path.join(root, 'node_modules', '.holdfast-built');
const KIT_STAMP = path.join(root, 'node_modules', '.holdfast-kit-built');
const NOT_BUILD_INPUTS = /^\.|^(node_modules|dist|docs|e2e|testing|test-results)$|\.test\.ts$/;
const NO_NETWORK = /ENOTFOUND|EAI_AGAIN|ECONNREFUSED|ECONNRESET|ENETUNREACH|ETIMEDOUT|ENOTCACHED|META_FETCH_FAIL/;

/** The packages that have a build. */
const BUILT = ['shell-app', 'extension', 'packages/cli', ...REMOTES];

/**
 * @param {string} entry
 * @returns {string[]}
 */
function filesIn(entry) {
  const full = path.join(root, entry);
  if (!fs.statSync(full).isDirectory()) return [entry];
  const names = fs.readdirSync(full).filter((name) => !NOT_BUILD_INPUTS.test(name));
  return names.sort().flatMap((name) => filesIn(path.join(entry, name)));
}

/**
 * Does `work` unless the stamp shows that it was done for exactly these files.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {() => void} work
 */
function runIfInputsChanged(stamp, inputs, work) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(fs.readFileSync(path.join(root, file)));
  const digest = hash.digest('hex');
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === digest) return;
  fs.rmSync(stamp, { force: true });
  work();
  fs.writeFileSync(stamp, digest);
}

export function ensureInstalled() {
  requireNode();
  const lock = fs.readFileSync(path.join(root, 'pnpm-lock.yaml'), 'utf8');
  // A new remote has no tools until it is installed, which adds it to the lock file.
  const hasNewRemote = REMOTES.some(
    (name) => fs.existsSync(path.join(root, name, 'package.json')) && !lock.includes(`\n  ${name}:`),
  );
  if (hasNewRemote) fs.rmSync(INSTALL_STAMP, { force: true });
  runIfInputsChanged(INSTALL_STAMP, ['pnpm-lock.yaml', 'pnpm-workspace.yaml'], () => {
    announce('Installing dependencies, which takes about a minute');
    const pnpm =
      /"packageManager": "(.+)"/.exec(fs.readFileSync(path.join(root, 'package.json'), 'utf8'))?.[1] ?? 'pnpm';
    // With the usual retries, a machine with no network would sit silent for minutes.
    const env = {
      CI: 'true',
      npm_config_loglevel: 'warn',
      npm_config_fetch_retries: '2',
      npm_config_fetch_retry_mintimeout: '500',
      npm_config_fetch_retry_maxtimeout: '2000',
    };
    const lockFile = hasNewRemote ? '--no-frozen-lockfile' : '--frozen-lockfile';
    const { ok, output } = tryRun(['npx', '--yes', pnpm, 'install', lockFile, '--prod=false'], { env, quiet: true });
    if (ok) return;
    if (NO_NETWORK.test(output))
      stop('Cannot reach the npm registry. Connect to the network for this first start, then try again.');
    stop(`${output}\nInstalling failed, for the reason above. Fix that and try again.`);
  });
}

export function ensureBuilt() {
  ensureInstalled();
  if (!BUILT.every((folder) => fs.existsSync(path.join(root, folder, 'dist')))) fs.rmSync(BUILD_STAMP, { force: true });
  runIfInputsChanged(
    BUILD_STAMP,
    ['package.json', 'pnpm-lock.yaml', 'packages', 'services', 'gateway', ...BUILT],
    () => {
      announce('Building');
      const { ok, output } = tryRun(['turbo', 'run', 'build', '--output-logs=errors-only'], { quiet: true });
      if (!ok) stop(`${output}\nBuilding failed, for the reason above. Fix that and try again.`);
    },
  );
}

/** Apart from the build, since only packing Holdfast and creating a remote outside the workspace need it. */
export function ensureKitBuilt() {
  ensureInstalled();
  if (!fs.existsSync(path.join(root, 'packages/remote-kit/dist/kit.json'))) fs.rmSync(KIT_STAMP, { force: true });
  runIfInputsChanged(KIT_STAMP, ['package.json', 'pnpm-lock.yaml', 'packages', 'shell-app'], () => {
    announce('Building the kit for remotes');
    const { ok, output } = tryRun(['node', 'packages/remote-kit/src/build.js'], { quiet: true });
    if (!ok) stop(`${output}\nBuilding the kit failed, for the reason above. Fix that and try again.`);
  });
}
