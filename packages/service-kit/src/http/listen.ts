import dns from 'node:dns/promises';
import { once } from 'node:events';
import net from 'node:net';
import type { FastifyInstance } from 'fastify';
import { codeOf, StartupError } from '../startup-error.ts';

export interface Address {
  /** Every address, if there is none. */
  host: string | undefined;
  port: number;
  /** The setting that chose the port. */
  setting?: string;
}

function toStartupError(error: unknown, { host, port, setting = 'PORT' }: Address): unknown {
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return new StartupError(
        `Port ${port} is in use. Stop the program that has it, or set ${setting} to another port.`,
      );
    case 'EACCES':
      return new StartupError(`This user may not listen on port ${port}. Set ${setting} to 1024 or above.`);
    case 'EADDRNOTAVAIL':
    case 'EAFNOSUPPORT':
    case 'EINVAL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return new StartupError(`${host} is not an address of this machine. Set HOST to one that is, such as 127.0.0.1.`);
    default:
      return error;
  }
}

export async function listenOn(server: net.Server, address: Address): Promise<void> {
  await once(server.listen(address), 'listening').catch((error: unknown) => {
    throw toStartupError(error, address);
  });
}

/** Finds a taken port before the slow part of start-up. */
export async function requireFreePort(address: Address): Promise<void> {
  const probe = net.createServer((socket) => socket.destroy());
  await listenOn(probe, address);
  await once(probe.close(), 'close');
}

/** Hands its connections to the app's own server, so that the app's limits and its draining cover them. */
export function createForwardingServer(app: FastifyInstance, wrap = (socket: net.Socket) => socket): net.Server {
  const server = net.createServer({ noDelay: true }, (socket) => {
    // Until then the app's server keeps no list of its connections, and so could never close this one.
    if (app.server.listening) app.server.emit('connection', wrap(socket));
    else socket.destroy();
  });
  return server.once('listening', () =>
    server.on('error', (error) => {
      app.log.warn({ err: error }, 'A connection could not be accepted');
    }),
  );
}

/** Fastify would give each further address of this name a server of its own, without the app's limits. */
async function listenOnLocalhost(app: FastifyInstance, port: number): Promise<string> {
  const [first, ...others] = await dns.lookup('localhost', { all: true });
  const origin = await app.listen({ host: first?.address, port });
  for (const { address: host } of others) {
    const server = createForwardingServer(app);
    app.server.once('close', () => server.close());
    // The name can have an IPv6 address on a machine with no IPv6.
    await listenOn(server, { host, port: (app.server.address() as net.AddressInfo).port }).catch(() => undefined);
  }
  return origin;
}

/** Resolves to the origin that the app answers on. */
export async function listen(app: FastifyInstance, address: Address): Promise<string> {
  const { level } = app.log;
  // Fastify announces the address itself, and the command does so better.
  app.log.level = 'warn';
  try {
    return await (address.host === 'localhost' ? listenOnLocalhost(app, address.port) : app.listen(address));
  } catch (error) {
    throw toStartupError(error, address);
  } finally {
    app.log.level = level;
  }
}
