import { isOwnService } from '@holdfast/contracts';
import type { FastifyInstance } from 'fastify';
import type { Directory } from '../upstreams/directory.ts';

const isAt = (origin: string, ip: string) => new URL(origin).hostname.replace(/^\[|\]$/g, '') === ip;

/**
 * Unless the operator names the proxy, any private address may say who is calling. A team's service has one, and could
 * dodge the limits on guessing with it. One on the gateway's own computer cannot be told from a proxy there.
 */
export function ignoreTeamsForwarding(api: FastifyInstance, directory: Directory): void {
  api.addHook('onRequest', ({ raw: { headers, socket } }, _, done) => {
    const { remoteAddress = '', localAddress } = socket;
    const ip = remoteAddress.replace(/^::ffff:/, '');
    const isTeams = directory
      .services()
      .some(({ name, replicas }) => !isOwnService(name) && replicas.all().some(({ address }) => isAt(address, ip)));
    if (isTeams && remoteAddress !== localAddress) delete headers['x-forwarded-for'];
    done();
  });
}
