// These scripts run before anything is installed, so they use nothing but Node.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

export const toolEnv = {
  ...process.env,
  PATH: [path.join(root, 'node_modules', '.bin'), process.env.PATH].join(path.delimiter),
  TURBO_TELEMETRY_DISABLED: '1',
  DO_NOT_TRACK: '1',
  npm_config_update_notifier: 'false',
};

/**
 * On standard error, so that a command's own output can be piped.
 * @param {string} step
 */
export function announce(step) {
  console.error(`${step}…`);
}

/**
 * @param {string} message One line that says what to do.
 * @returns {never}
 */
export function stop(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a tool from the workspace's root.
 * @param {string[]} command
 * @param {{ env?: Record<string, string>, quiet?: boolean }} [options] `quiet` returns the output instead of showing it.
 */
export function tryRun([program = '', ...args], { env, quiet = false } = {}) {
  const result = spawnSync(program, args, {
    cwd: root,
    env: { ...toolEnv, ...env },
    stdio: quiet ? ['ignore', 'pipe', 'pipe'] : 'inherit',
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    shell: process.platform === 'win32',
  });
  if (result.signal === 'SIGINT') process.exit(130);
  return { ok: result.status === 0, output: result.error?.message ?? result.output.join('') };
}

/** @param {string[]} args */
export const playwright = (...args) => ['pnpm', '--dir', 'packages/e2e', 'exec', 'playwright', 'test', ...args];

/**
 * Runs a tool, and says how long it took.
 * @param {string} name
 * @param {string[]} command
 * @param {Record<string, string>} [env]
 */
export function runStep(name, command, env) {
  announce(name);
  const started = performance.now();
  const { ok } = tryRun(command, { env });
  console.error(`${name} took ${Math.round((performance.now() - started) / 1000)} s.`);
  return ok;
}

/**
 * Runs every step, so that one run shows all that is wrong, then fails if any did.
 * @param {Record<string, string[]>} steps
 * @param {Record<string, string>} [env]
 */
export function runAll(steps, env) {
  const failed = Object.entries(steps).filter(([name, command]) => !runStep(name, command, env));
  if (failed.length > 0) stop(`Failed: ${failed.map(([name]) => name).join('; ')}.`);
}
