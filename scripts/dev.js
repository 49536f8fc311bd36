// The shell's dev server is the public port. Behind it, the real server restarts whenever its code changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ensureBuilt, forgetBuild } from './lib/prepare.js';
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
async function untilAnswering(url) {
  while (
    !isStopping &&
    !(await fetch(url).then(
      ({ ok }) => ok,
      () => false,
    ))
  )
    await sleep(250);
}

ensureBuilt();
const port = await freePort(Number(process.env.PORT ?? 3000));
// Development files are about to replace the production ones.
forgetBuild();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stopAll);

announce('Starting the development servers');
const gateway = `http://127.0.0.1:${await freePort(0)}`;
const serve = ['node_modules/@rspack/cli/bin/rspack.js', 'serve'];
const remotes = fs.readdirSync(root).filter((name) => name.startsWith('mf-'));
start('packages/cli', ['build.js', '--watch', 'start'], {
  PORT: new URL(gateway).port,
  HOST: '127.0.0.1',
  PUBLIC_URL: `http://localhost:${port}`,
  // Unfinished code must not run on the vaults that `npm start` keeps.
  HOLDFAST_DATA_DIR: path.resolve(process.env.HOLDFAST_DATA_DIR ?? path.join(root, '.data')),
});
for (const remote of remotes) start(remote, serve, { PORT: await freePort(0) });
await untilAnswering(`${gateway}/readyz`);
for (const remote of remotes) await untilAnswering(`${gateway}/remotes/${remote}/entry.js`);
if (children.every(({ killed }) => !killed)) {
  start('shell-app', serve, { PORT: port, HOLDFAST_DEV_GATEWAY: gateway });
  await untilAnswering(`http://127.0.0.1:${port}/`);
  console.log(`Hot reload is ready at http://localhost:${port}`);
}
