import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { freePort, launch, newDataDir, removeFolder, requireProgram } from '@holdfast/service-kit/testing';
import { ROOT } from './stack.ts';

function join(a, b) {
  for (const [from, to] of [
    [a, b],
    [b, a],
  ])
    from.on('error', () => to.destroy()).pipe(to);
}

/** The whole server, without HOLDFAST_OFFLINE, in a network namespace that has only loopback. A Unix socket leads in. */
export async function startWithoutNetwork(settings) {
  const [dataDir, port] = [newDataDir(), await freePort()];
  const socket = path.join(dataDir, 'way-in');
  const inside = `
    import net from 'node:net';
    import os from 'node:os';
    if (Object.keys(os.networkInterfaces()).join() !== 'lo') throw new Error('This namespace has a network');
    net.createServer((client) => (${join})(client, net.connect(${port}, '127.0.0.1'))).listen(${JSON.stringify(socket)}).unref();
    await import(${JSON.stringify(path.join(ROOT, 'bin/holdfast.js'))});`;
  const script = path.join(dataDir, 'inside.mjs');
  fs.writeFileSync(script, inside);
  const ip = requireProgram('ip', 'iproute2', ['/usr/sbin', '/sbin']);
  const args = [
    '--map-root-user',
    '--net',
    'sh',
    '-c',
    '"$0" link set lo up && exec "$@"',
    ip,
    process.execPath,
    script,
    'start',
  ];
  const env = { PATH: process.env.PATH, PORT: String(port), HOLDFAST_DATA_DIR: dataDir, ...settings };
  const server = await launch(requireProgram('unshare', 'util-linux'), args, { env }).waitFor(/is running at/);
  const door = net.createServer((client) => join(client, net.connect(socket))).listen(port, '127.0.0.1');
  await once(door, 'listening');
  return {
    url: `http://localhost:${port}`,
    async remove() {
      door.close();
      await server.stop();
      removeFolder(dataDir);
    },
  };
}
