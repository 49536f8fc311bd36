import { once } from 'node:events';
import net from 'node:net';
import { VPN, type VpnNodeConfig } from '@holdfast/contracts';
import { StartupError } from '@holdfast/service-kit/startup-error';
import { attachedNetworks, openFirewall } from './firewall.ts';
import type { TrafficCounter } from './traffic-counter.ts';
import type { NodeFolder } from './node-folder.ts';
import { findInterface, wireGuard } from './wireguard.ts';

export interface TunnelOptions {
  interfaceName: string;
  blocked: string[];
}

/** An abstract socket belongs to one network namespace, as the rules do, and dies with its process. */
async function lockHost(): Promise<void> {
  const lock = net.createServer((socket) => socket.destroy());
  await once(lock.listen('\0holdfast-vpn-node').unref(), 'listening').catch(() => {
    throw new StartupError('Another VPN node is running on this host. Stop it first.');
  });
}

/** The node's part of this host's network: an interface with its peers, and the rules around it. */
export async function openTunnel(
  { interfaceName, blocked }: TunnelOptions,
  folder: NodeFolder,
  trafficCounter: TrafficCounter,
) {
  await lockHost();
  const link = wireGuard(interfaceName);
  const firewall = await openFirewall(folder);
  const leftOver = await findInterface(folder.publicKey);
  if (leftOver && leftOver !== interfaceName)
    throw new StartupError(`This node was killed, and left ${leftOver} behind. Start it with --interface ${leftOver}.`);
  if (!leftOver && (await link.exists()))
    throw new StartupError(`The interface ${interfaceName} is not this node’s. Name another with --interface.`);
  const clash = attachedNetworks(interfaceName).find((network) => network.startsWith(`${VPN.network}.`));
  if (clash) throw new StartupError(`This host is on ${clash}, but the VPN needs ${VPN.network}.0.0/16 for itself.`);

  async function count() {
    const peers = await link.readPeers();
    trafficCounter.count(peers ?? new Map());
    return peers;
  }

  async function takeDown(): Promise<void> {
    try {
      await count();
    } finally {
      await link.remove();
      trafficCounter.closeAllBut([]);
      folder.saveEntries(trafficCounter.entries);
    }
  }

  // A node that was killed leaves its interface, and on it the traffic since it last looked.
  await takeDown();

  return {
    count,

    /** Resolves to which WireGuard it is, if the interface had to be made. */
    async follow(orders: VpnNodeConfig, leaseSeconds: number): Promise<string | undefined> {
      const present = await count();
      const wanted = leaseSeconds > 0 ? orders.peers.filter((grant) => trafficCounter.bytesLeft(grant) !== 0) : [];
      const kept = trafficCounter.closeAllBut(wanted);
      await link.removePeers([...(present?.keys() ?? [])].filter((key) => !kept.has(key)));
      const added = trafficCounter.open(wanted);
      // Before they are added, so that after a crash no old peer's counters are taken for a new one's.
      folder.saveEntries(trafficCounter.entries);
      await firewall.apply({
        interfaceName,
        // Behind NAT, the node's public address is on none of its interfaces.
        blocked: [...blocked, orders.ipAddress],
        leaseSeconds,
        peers: wanted.map((grant) => ({ address: grant.address, bytesLeft: trafficCounter.bytesLeft(grant) })),
      });
      const engine = present ? undefined : await link.create(folder.keyFile, orders.port);
      await link.addPeers(added);
      return engine;
    },

    async close(): Promise<void> {
      try {
        await takeDown();
      } finally {
        // The rules stay for as long as there is an interface to guard.
        if (!(await link.exists())) await firewall.remove();
      }
    },
  };
}
