import { contractOf, type Identity } from '@holdfast/service-kit';
import type { FastifyRequest } from 'fastify';
import { clientAddress } from './client-address.ts';
import { isDirectAndLocal } from './private-server.ts';
import { usesToken } from './sessions/tokens.ts';
import type { GatewaySettings } from './settings.ts';
import { isAtLocalhost } from './tls/plain-http.ts';

/** What the gateway vouches for to a service. */
export function identityOf(request: FastifyRequest, { isSetUpPrivately }: GatewaySettings): Identity {
  const { access } = request.session;
  const origin = {
    address: clientAddress(request.ip),
    isPrivate: isSetUpPrivately && isDirectAndLocal(request.headers),
    ...(usesToken(request) && { usesToken: true }),
    // The port is our own and not the Host header's, or any other page on localhost could borrow a security key.
    ...(isAtLocalhost(request) && { localOrigin: `http://localhost:${request.socket.localPort}` }),
  };
  // The guard has checked the operator's token by now.
  if (contractOf(request).operator) return { ...origin, operator: true };
  if (!access) return origin;
  const session = { userId: access.userId, deviceId: access.deviceId };
  return {
    ...origin,
    session,
    ...((access.resumeKey ?? access.isCredential) && {
      caller: { ...session, plan: access.plan, isCredential: access.isCredential },
      isProved: access.isProved,
    }),
  };
}
