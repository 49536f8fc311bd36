import fs from 'node:fs';
import os from 'node:os';
import { PRIVATE_NETWORKS, VPN } from '@holdfast/contracts';
import { codeOf, StartupError } from '@holdfast/service-kit/startup-error';
import ipaddr from 'ipaddr.js';
import type { NodeFolder } from './node-folder.ts';
import { tryRun, run } from './programs.ts';

const TABLE = ['inet', 'holdfast_vpn'];
const FORWARDING = '/proc/sys/net/ipv4/ip_forward';
/** Its presence records that forwarding was off, even for a node that starts after a crash. */
const TUNNEL_ONLY = 'tunnel_only';

export interface Rules {
  interfaceName: string;
  /** Besides the private networks and those that the node is on. */
  blocked: string[];
  /** The kernel stops each peer when this runs out, or its bytes do, even if this process has died. */
  leaseSeconds: number;
  peers: { address: string; bytesLeft: number | null }[];
}

export const networkOf = (cidr: string) =>
  `${ipaddr.IPv4.networkAddressFromCIDR(cidr).toString()}/${ipaddr.IPv4.parseCIDR(cidr)[1]}`;

export function attachedNetworks(exceptInterface: string): string[] {
  return Object.entries(os.networkInterfaces())
    .filter(([name]) => name !== exceptInterface)
    .flatMap(([, addresses = []]) => addresses)
    .flatMap(({ family, cidr }) => (family === 'IPv4' && cidr ? networkOf(cidr) : []));
}

const elements = (list: string[]) => (list.length > 0 ? `elements = { ${list.join(', ')} };` : '');

function describeTable({ interfaceName, blocked, leaseSeconds, peers }: Rules, wasRouter: boolean): string {
  const tunnel = `"${interfaceName}"`;
  const limited = peers.filter(({ bytesLeft }) => bytesLeft !== null);
  const forbidden = new Set([...PRIVATE_NETWORKS, ...attachedNetworks(interfaceName), ...blocked]);
  return `
    table ${TABLE.join(' ')} {
      ${limited.map(({ bytesLeft }, index) => `quota left${index} { over ${bytesLeft} bytes; }`).join('\n')}
      map allowances {
        type ipv4_addr : quota; ${elements(limited.map(({ address }, index) => `${address} : "left${index}"`))}
      }
      set leased {
        type ipv4_addr; flags timeout; ${elements(peers.map(({ address }) => `${address} timeout ${leaseSeconds}s`))}
      }
      chain from_peers {
        ${[...forbidden].map((network) => `ip daddr ${network} reject with icmp type admin-prohibited`).join('\n')}
        ct state invalid drop
        quota name ip saddr map @allowances drop
        ip saddr @leased accept
        drop
      }
      chain to_peers {
        ct state != { established, related } drop
        quota name ip daddr map @allowances drop
        ip daddr @leased accept
        drop
      }
      chain input {
        type filter hook input priority filter;
        iifname ${tunnel} reject with icmpx type admin-prohibited
      }
      chain forward {
        type filter hook forward priority filter;
        iifname ${tunnel} goto from_peers
        oifname ${tunnel} goto to_peers
        ${wasRouter ? '' : `goto ${TUNNEL_ONLY}`}
      }
      ${wasRouter ? '' : `chain ${TUNNEL_ONLY} { meta nfproto ipv4 drop; }`}
      chain postrouting {
        type nat hook postrouting priority srcnat;
        iifname ${tunnel} ip saddr ${VPN.network}.0.0/16 masquerade
      }
    }`;
}

const isForwarding = () => fs.readFileSync(FORWARDING, 'utf8').trim() === '1';

function setForwarding(isOn: boolean): void {
  if (isForwarding() === isOn) return;
  try {
    fs.writeFileSync(FORWARDING, isOn ? '1' : '0');
  } catch (error) {
    throw new StartupError(`Cannot change ${FORWARDING} (${codeOf(error)}). Set net.ipv4.ip_forward=1 for this host.`);
  }
}

/** One nftables table of the node's own. A host that was no router forwards for the tunnel alone. */
export async function openFirewall(folder: Pick<NodeFolder, 'saveRules'>) {
  const wasRouter = (await tryRun('nft', 'list', 'chain', ...TABLE, TUNNEL_ONLY)) === null && isForwarding();

  const [add, remove] = [`add table ${TABLE.join(' ')}`, `delete table ${TABLE.join(' ')}`];
  return {
    /** In one transaction, so that there is no moment without rules. */
    async apply(rules: Rules): Promise<void> {
      await run('nft', '--file', folder.saveRules([add, remove, describeTable(rules, wasRouter), ''].join('\n')));
      setForwarding(true);
    },
    async remove(): Promise<void> {
      if (!wasRouter) setForwarding(false);
      await run('nft', `${add}; ${remove}`);
    },
  };
}
