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
  const identity: Identity = {
    address: clientAddress(request.ip),
    isPrivate: isSetUpPrivately && isDirectAndLocal(request.headers),
  };
  if (usesToken(request)) identity.usesToken = true;
  // The port is our own and not the Host header's, or any other page on localhost could borrow a security key.
  if (isAtLocalhost(request)) identity.localOrigin = `http://localhost:${request.socket.localPort}`;
  // The guard has checked the operator's token by now.
  if (contractOf(request).operator) identity.operator = true;
  else if (access) {
    const { userId, deviceId, plan, isCredential } = access;
    identity.session = { userId, deviceId };
    if (access.resumeKey ?? isCredential) {
      identity.caller = { userId, deviceId, plan, isCredential };
      identity.isProved = access.isProved;
    }
  }
  return identity;
}
