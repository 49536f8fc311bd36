import { spawn } from 'node:child_process';
import dgram from 'node:dgram';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const tempFolder = () => fs.mkdtempSync(path.join(os.tmpdir(), 'holdfast-test-'));
export const removeFolder = (folder) => fs.rmSync(folder, { recursive: true, force: true });

const [FIRST_PORT, PORTS] = [10_000, 11_000];

/**
 * A port may stand idle for minutes before its server starts, so another test process must not choose it meanwhile.
 * Holding a UDP twin of it tells them so, until this process ends.
 */
async function reserve(port) {
  const twin = dgram
    .createSocket('udp4')
    .bind(port + PORTS, '127.0.0.1')
    .unref();
  const isOurs = await once(twin, 'listening').catch(() => false);
  if (!isOurs) twin.close();
  return isOurs;
}

/** Below the range that the kernel hands out, so no other socket takes it while its server restarts. */
export async function freePort() {
  for (;;) {
    const port = FIRST_PORT + (crypto.getRandomValues(new Uint32Array(1))[0] % PORTS);
    if (!(await reserve(port))) continue;
    const server = net.createServer().listen(port, '127.0.0.1');
    if (await once(server, 'listening').catch(() => false)) {
      await once(server.close(), 'close');
      return port;
    }
  }
}

export function requireProgram(name, debianPackage, otherFolders = []) {
  const folders = [...(process.env.PATH ?? '').split(path.delimiter), ...otherFolders];
  const found = folders.map((folder) => path.join(folder, name)).find((file) => fs.existsSync(file));
  if (!found)
    throw new Error(
      `These tests need ${name}. ${debianPackage ? `Install it with: sudo apt-get install ${debianPackage}` : '.ci/run installs it.'}`,
    );
  return found;
}

/** A child process whose output is kept. */
export function launch(program, args, options = {}) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const running = {
    pid: child.pid,
    output: '',
    exited: once(child, 'close').then(([code, signal]) => code ?? signal),
    async waitFor(pattern, timeoutMs = 90_000) {
      for (const deadline = Date.now() + timeoutMs; !pattern.test(running.output); await sleep(20)) {
        if (child.exitCode !== null || child.signalCode !== null || Date.now() > deadline) {
          child.kill('SIGKILL');
          throw new Error(`${path.basename(program)} never printed ${pattern}:\n${running.output}`);
        }
      }
      return running;
    },
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return running.exited;
    },
  };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (running.output += text));
  return running;
}
