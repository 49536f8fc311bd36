import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';

/** Closes the oldest of the connections that have no request in hand, so that holding many open shuts nobody out. */
export function limitIdleConnections(server: Server, max: number): void {
  const idle = new Set<Socket>();

  function markIdle(socket: Socket): void {
    if (!socket.destroyed) idle.add(socket);
    for (const oldest of idle) {
      if (idle.size <= max) break;
      idle.delete(oldest);
      oldest.destroy();
    }
  }

  server.on('connection', (socket: Socket) => {
    markIdle(socket.once('close', () => idle.delete(socket)));
  });
  server.prependListener('request', ({ socket }: IncomingMessage, response: ServerResponse) => {
    idle.delete(socket);
    response.once('finish', () => {
      markIdle(socket);
    });
  });
}
