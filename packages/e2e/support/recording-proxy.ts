import { once } from 'node:events';
import net from 'node:net';

/** A TCP proxy on loopback that records every byte, from pages and workers alike, and can drop all connections. */
export async function startRecordingProxy(targetPort) {
  const [sockets, sent, received] = [new Set(), [], []];
  let isDisconnected = false;
  const server = net.createServer((client) => {
    if (isDisconnected) return client.destroy();
    const upstream = net.connect(targetPort, '127.0.0.1');
    for (const [from, to, kept] of [
      [client, upstream, sent],
      [upstream, client, received],
    ]) {
      const chunks = [];
      kept.push(chunks);
      sockets.add(from);
      from
        .on('data', (chunk) => chunks.push(chunk))
        .on('error', () => undefined)
        .on('close', () => to.end())
        .pipe(to);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const disconnect = () => {
    isDisconnected = true;
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://localhost:${server.address().port}`,
    sent: () => Buffer.concat(sent.flat()),
    received: () => Buffer.concat(received.flat()),
    disconnect,
    reconnect: () => (isDisconnected = false),
    async close() {
      disconnect();
      await once(server.close(), 'close');
    },
  };
}
