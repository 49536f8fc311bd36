import { once } from 'node:events';
import net from 'node:net';

/** A loopback relay that keeps every byte, from pages and workers alike. It can also cut the line. */
export async function startWiretap(targetPort) {
  const [sockets, sent, received] = [new Set(), [], []];
  let isCut = false;
  const server = net.createServer((client) => {
    if (isCut) return client.destroy();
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
  const cut = () => {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://localhost:${server.address().port}`,
    sent: () => Buffer.concat(sent.flat()),
    received: () => Buffer.concat(received.flat()),
    cut,
    mend: () => (isCut = false),
    async close() {
      cut();
      await once(server.close(), 'close');
    },
  };
}
