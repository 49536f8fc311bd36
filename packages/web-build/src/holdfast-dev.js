#!/usr/bin/env node
// `npm run dev` in a remote's own repository: hot reload for that remote, in front of a running server.
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { rspack } from '@rspack/core';
import { RspackDevServer } from '@rspack/dev-server';
import { standaloneDevServer } from './dev-servers.js';

/**
 * @param {string} message
 * @returns {never}
 */
function stop(message) {
  console.error(message);
  process.exit(1);
}

function readServer() {
  try {
    const { server } = parseArgs({ options: { server: { type: 'string' } } }).values;
    const url = new URL(server ?? process.env.HOLDFAST_SERVER_URL ?? 'http://localhost:3000');
    if (/^https?:$/.test(url.protocol)) return url.origin;
  } catch {
    // The line below covers a wrong option and a wrong address alike.
  }
  return stop('Use "npm run dev -- --server URL", with an address such as http://localhost:3000.');
}

/** @param {string} server */
async function isHoldfast(server) {
  const answer = await fetch(`${server}/api/registry`, { signal: AbortSignal.timeout(15_000) }).catch(() => undefined);
  return Boolean(answer?.ok && answer.headers.get('content-type')?.includes('json'));
}

const server = readServer();
const port = Number(process.env.PORT ?? 3001);
if (!Number.isInteger(port) || port < 1 || port > 65_535) stop('PORT must be a whole number from 1 to 65535.');
if (!(await isHoldfast(server)))
  stop(`No Holdfast answers at ${server}. Start it, or name another with "npm run dev -- --server URL".`);

// The configuration reads these as it loads.
Object.assign(process.env, { NODE_ENV: 'development', RSPACK_SERVE: 'true', PORT: String(port) });
const configFile = path.resolve('rspack.config.js');
/** @type {unknown} */
const loaded = await import(pathToFileURL(configFile).href);
const config = /** @type {{ default: import('@rspack/core').Configuration }} */ (loaded).default;
if (!config.devServer) stop('rspack.config.js must export what remoteConfig returns.');

const shell = path.join(createRequire(configFile).resolve('@holdfast/dev-shell/package.json'), '../public');
const compiler = rspack({ ...config, infrastructureLogging: { level: 'warn' } });
const firstBuild = new Promise((resolve) => {
  compiler.hooks.done.tap('holdfast-dev', resolve);
});
// The dev server throws this outside its own promise.
process.on('uncaughtException', (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code !== 'EADDRINUSE') throw error;
  stop(`Port ${port} is in use. Stop the program that has it, or set PORT to another port.`);
});
await new RspackDevServer(standaloneDevServer(config.devServer, server, shell), compiler).start();
await firstBuild;
console.log(`Hot reload is ready at http://localhost:${port}, with the accounts of ${server}`);
