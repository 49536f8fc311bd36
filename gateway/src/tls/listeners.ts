import { once } from 'node:events';
import type { Socket } from 'node:net';
import { TLSSocket } from 'node:tls';
import { type Address, createForwardingServer, listenOn, type Log, repeat } from '@holdfast/service-kit';
import type { FastifyInstance } from 'fastify';
import type { OwnHttps } from './own-https.ts';

const REFRESH_MS = 5000;

/** Serves the app on a further port, from when it is ready until it closes. */
export function alsoListen(app: FastifyInstance, address: Address, wrap?: (socket: Socket) => Socket) {
  const server = createForwardingServer(app, wrap);
  app.addHook('onReady', () => listenOn(server, address));
  let closed: Promise<unknown> | undefined;
  const close = () => (closed ??= once(server.close(), 'close'));
  app.addHook('preClose', (done) => {
    void close();
    done();
  });
  app.addHook('onClose', close);
}

/** Connections are handed over before their handshake, so one that never finishes it is timed out like any other. */
export function listenForHttps(app: FastifyInstance, https: OwnHttps, log: Log): void {
  alsoListen(
    app,
    https.address,
    (socket) => new TLSSocket(socket, { isServer: true, secureContext: https.context(), ALPNProtocols: ['http/1.1'] }),
  );
  const renewals = repeat('Renewing the certificate', REFRESH_MS, log, () => https.refresh(log));
  app.addHook('onReady', () => https.refresh(log));
  app.addHook('onClose', async () => {
    await renewals.stop();
    await https.close?.();
  });
}
