// The shell's dev server is the public port. Behind it is the server given as --server, or else one that
// restarts whenever its code changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import net from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { ensureBuilt, ensureInstalled } from './lib/prepare.js';
import { namedRemotes, REMOTES } from './lib/remotes.js';
import { announce, root, stop, toolEnv } from './lib/run.js';

/** @type {import('node:child_process').ChildProcess[]} */
const children = [];
let isStopping = false;

function stopAll() {
  isStopping = true;
  for (const child of children) child.kill('SIGTERM');
}

/**
 * @param {string} folder
 * @param {string[]} args Arguments for Node.
 * @param {Record<string, string>} [env]
 */
function start(folder, args, env) {
  const child = spawn(process.execPath, args, {
    cwd: path.join(root, folder),
    env: { ...toolEnv, ...env },
    stdio: 'inherit',
  });
  children.push(child);
  child.on('exit', (code) => {
    if (!isStopping && code) process.exitCode = code;
    stopAll();
  });
}

/** @param {number} wanted Zero for any. */
async function freePort(wanted) {
  const server = net.createServer().listen(wanted, '127.0.0.1');
  await once(server, 'listening').catch(() =>
    stop(`Port ${wanted} is in use. Stop the program that has it, or set PORT to another port.`),
  );
  const { port } = /** @type {net.AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return String(port);
}

/** @param {string} url */
const answers = (url) =>
  fetch(url).then(
    ({ ok }) => ok,
    () => false,
  );

/** @param {string} url */
async function waitForUrl(url) {
  while (!isStopping && !(await answers(url))) await sleep(250);
}

function readCommandLine() {
  try {
    return parseArgs({ options: { server: { type: 'string' } }, allowPositionals: true });
  } catch {
    return stop('Use "npm run dev -- [REMOTE…] [--server URL]".');
  }
}

const { values, positionals } = readCommandLine();
const remotes = positionals.length > 0 ? namedRemotes(positionals) : REMOTES;
const running = values.server?.replace(/\/$/, '');
if (running === undefined) ensureBuilt();
else if (await answers(`${running}/api/registry`)) ensureInstalled();
else stop(`No Holdfast answers at ${running}. Start it, or leave out --server.`);
const port = await freePort(Number(process.env.PORT ?? (running ? 3001 : 3000)));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stopAll);

announce('Starting the development servers');
const gateway = running ?? `http://127.0.0.1:${await freePort(0)}`;
if (!running) {
  start('packages/cli', ['build.js', '--watch', 'start'], {
    PORT: new URL(gateway).port,
    HOST: '127.0.0.1',
    PUBLIC_URL: `http://localhost:${port}`,
    // Unfinished code must not run on the vaults that `npm start` keeps.
    HOLDFAST_DATA_DIR: path.resolve(process.env.HOLDFAST_DATA_DIR ?? path.join(root, '.data')),
  });
}
const serve = ['node_modules/@rspack/cli/bin/rspack.js', 'serve'];
const origins = new URLSearchParams();
for (const remote of remotes) {
  const PORT = await freePort(0);
  origins.set(remote, `http://127.0.0.1:${PORT}`);
  start(remote, serve, { PORT });
}
await waitForUrl(`${gateway}/readyz`);
for (const [remote, origin] of origins) await waitForUrl(`${origin}/remotes/${remote}/entry.js`);
if (children.every(({ killed }) => !killed)) {
  start('shell-app', serve, { PORT: port, HOLDFAST_DEV_GATEWAY: gateway, HOLDFAST_DEV_REMOTES: origins.toString() });
  await waitForUrl(`http://127.0.0.1:${port}/`);
  console.log(`Hot reload is ready at http://localhost:${port}`);
}
