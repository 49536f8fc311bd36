/**
 * Two processes on one PGlite folder corrupt it silently. Each contender listens on its own socket in the folder and
 * then tries to connect to the others. A socket stops answering when its process dies, so a crash leaves no stale lock.
 */
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { codeOf, FolderInUse, type StartupError } from '../startup-error.ts';

function inUse(folder: string): StartupError {
  return new FolderInUse(`Another Holdfast is using ${folder}. Stop it, or set HOLDFAST_DATA_DIR to another folder.`);
}

async function listen(address: string): Promise<net.Server> {
  const server = net.createServer((socket) => socket.destroy()).listen(address);
  await once(server, 'listening');
  return server.unref();
}

async function isAlive(address: string): Promise<boolean> {
  const socket = net.connect(address);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    return !['ECONNREFUSED', 'ENOENT'].includes(codeOf(error) ?? '');
  } finally {
    socket.destroy();
  }
}

async function lockWithPipe(folder: string): Promise<() => void> {
  const name = createHash('sha256').update(fs.realpathSync(folder).toLowerCase()).digest('hex');
  const server = await listen(`\\\\.\\pipe\\holdfast-${name}`).catch(() => Promise.reject(inUse(folder)));
  return () => void server.close();
}

async function lockWithSocket(folder: string): Promise<() => void> {
  const sockets = path.join(folder, 'lock');
  const own = randomBytes(6).toString('hex');
  fs.mkdirSync(sockets, { recursive: true });
  // A socket's path may have only about 100 bytes, so the folder is reached by a short link.
  const link = path.join(os.tmpdir(), `holdfast-${own}`);
  fs.symlinkSync(path.resolve(sockets), link);
  try {
    const server = await listen(path.join(link, `.${own}`));
    // Named only once it answers, so that nobody takes it for a dead one.
    fs.renameSync(path.join(sockets, `.${own}`), path.join(sockets, own));
    const release = () => {
      fs.rmSync(path.join(sockets, own), { force: true });
      server.close();
    };
    for (const other of fs.readdirSync(sockets).filter((name) => name !== own && !name.startsWith('.'))) {
      if (await isAlive(path.join(link, other))) {
        release();
        throw inUse(folder);
      }
      fs.rmSync(path.join(sockets, other), { force: true });
    }
    return release;
  } finally {
    fs.unlinkSync(link);
  }
}

/** Resolves to the function that releases the lock. */
export function lockFolder(folder: string): Promise<() => void> {
  return process.platform === 'win32' ? lockWithPipe(folder) : lockWithSocket(folder);
}
