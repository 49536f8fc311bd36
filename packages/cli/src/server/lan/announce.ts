/**
 * Answers for one `.local` name by multicast DNS (RFC 6762), on each network with the address that it has there.
 * Where the RFC has a host rename itself on a conflict, this reports it, since devices know the server by its name.
 */
import type { RemoteInfo } from 'node:dgram';
import { codeOf, type Log } from '@holdfast/service-kit';
import ipaddr from 'ipaddr.js';
import multicastDns from 'multicast-dns';
import { listNetworks, type Network } from './networks.ts';

const [GROUP, PORT] = ['224.0.0.251', 5353];
const TTL_SECONDS = 120;
/** For a plain resolver, such as Android's, which hears no announcement of a change. */
const ONE_SHOT_TTL_SECONDS = 10;
const MIN_INTERVAL_MS = 1000;

function answerOn({ address, cidr }: Network, name: string, report: (fault: string) => void) {
  // Bound to the group alone, it takes no packet that is meant for avahi. Only Linux can send from such a socket.
  const mdns = multicastDns({ interface: address, bind: process.platform === 'linux' ? GROUP : '0.0.0.0' });
  const subnet = ipaddr.IPv4.parseCIDR(cidr);
  const isNeighbour = (peer: RemoteInfo) => ipaddr.IPv4.parse(peer.address).match(subnet);
  const records = (ttl: number, flush: boolean) => ({
    answers: [{ type: 'A' as const, name, ttl, flush, data: address }],
    // Says that there is no IPv6 address, which a device would otherwise wait seconds for.
    additionals: [{ type: 'NSEC' as const, name, ttl, flush, data: { nextDomain: name, rrtypes: ['A'] } }],
  });
  let pause: NodeJS.Timeout | undefined;
  let isWanted = false;

  /** Tells everyone, now or when the gap since the last time is over. */
  function announce(): void {
    isWanted = pause !== undefined;
    if (isWanted) return;
    mdns.respond(records(TTL_SECONDS, true));
    pause = setTimeout(() => {
      pause = undefined;
      if (isWanted) announce();
    }, MIN_INTERVAL_MS).unref();
  }

  mdns.on('query', ({ id, questions }, peer) => {
    const asked = questions.filter((question) => question.name.toLowerCase() === name);
    if (asked.length === 0 || !isNeighbour(peer)) return;
    if (peer.port === PORT) announce();
    else if (peer.port !== 0) {
      const { answers } = records(ONE_SHOT_TTL_SECONDS, false);
      const wantsAddress = asked.some(({ type }) => ['A', 'ANY'].includes(type));
      mdns.respond({ id, questions: asked, answers: wantsAddress ? answers : [] }, peer);
    }
  });
  mdns.on('response', ({ answers }, peer) => {
    const isClaim = answers.some((each) => each.type === 'A' && each.ttl !== 0 && each.name.toLowerCase() === name);
    if (isClaim && isNeighbour(peer) && !listNetworks('0.0.0.0').some((own) => own.address === peer.address))
      report(`The computer at ${peer.address} also answers to ${name}.`);
  });
  const responder = {
    isBroken: false,
    close: () =>
      new Promise<void>((resolve) => {
        clearTimeout(pause);
        // A TTL of zero makes devices forget the address.
        mdns.respond(records(0, true), () => {
          mdns.destroy(resolve);
        });
      }),
  };
  mdns.on('error', (error) => {
    responder.isBroken = true;
    report(`${name} cannot be announced on UDP port ${PORT} (${codeOf(error)}).`);
  });
  // Twice, in case one is lost.
  announce();
  announce();
  return responder;
}

export function createAnnouncer(name: string, host: string) {
  const responders = new Map<string, ReturnType<typeof answerOn>>();
  let last = { fault: '', at: 0 };
  let isClosed = false;
  const recentFault = () => (Date.now() - last.at < TTL_SECONDS * 1000 ? last.fault : undefined);

  return {
    /** Follows networks as they come and go. */
    async refresh(log: Log): Promise<void> {
      const networks = listNetworks(host);
      for (const [cidr, responder] of responders) {
        if (!responder.isBroken && networks.some((network) => network.cidr === cidr)) continue;
        responders.delete(cidr);
        await responder.close();
      }
      const report = (fault: string) => {
        if (!recentFault()) log.warn({ reason: fault }, 'Devices may not find this server');
        last = { fault, at: Date.now() };
      };
      for (const network of networks)
        if (!isClosed && !responders.has(network.cidr)) responders.set(network.cidr, answerOn(network, name, report));
    },
    fault: () => (responders.size === 0 ? 'This computer is on no IPv4 network.' : recentFault()),
    async close(): Promise<void> {
      isClosed = true;
      await Promise.all([...responders.values()].map((responder) => responder.close()));
    },
  };
}
