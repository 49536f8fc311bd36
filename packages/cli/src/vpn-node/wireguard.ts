import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { HoldfastError, type Traffic, VPN, type VpnPeer } from '@holdfast/contracts';
import { tryRun, run } from './programs.ts';

export interface PeerCounters extends Traffic {
  /** In seconds since 1970, and 0 before the first. */
  handshakeAt: number;
}

const PEERS_PER_COMMAND = 500;

function byKey(table: string): Map<string, number[]> {
  const rows = table.split('\n').filter(Boolean);
  return new Map(rows.map((row) => row.split('\t')).map(([key = '', ...values]) => [key, values.map(Number)]));
}

export async function findInterface(publicKey: string): Promise<string | undefined> {
  const rows = (await run('wg', 'show', 'all', 'public-key')).split('\n').map((row) => row.split('\t'));
  return rows.find(([, key]) => key === publicKey)?.[0];
}

/** One WireGuard interface: the kernel's where there is one, and otherwise wireguard-go's. */
export function wireGuard(name: string) {
  const exists = async () => (await tryRun('ip', 'link', 'show', 'dev', name)) !== null;

  async function set(changes: string[][]): Promise<void> {
    for (let from = 0; from < changes.length; from += PEERS_PER_COMMAND)
      await run('wg', 'set', name, ...changes.slice(from, from + PEERS_PER_COMMAND).flat());
  }

  async function remove(): Promise<void> {
    if (!(await exists())) return;
    await run('ip', 'link', 'delete', 'dev', name);
    // wireguard-go ends with its interface, and a new one cannot start until the old has given up its socket.
    for (let tries = 0; tries < 100 && fs.existsSync(`/var/run/wireguard/${name}.sock`); tries++) await sleep(20);
  }

  return {
    name,
    exists,
    remove,

    /** Resolves to which WireGuard it is. */
    async create(keyFile: string, port: number): Promise<string> {
      const inKernel = (await tryRun('ip', 'link', 'add', 'dev', name, 'type', 'wireguard')) !== null;
      if (!inKernel) await run('wireguard-go', name);
      try {
        await run('wg', 'set', name, 'private-key', keyFile, 'listen-port', String(port));
        await run('ip', 'address', 'add', `${VPN.network}.0.1/16`, 'dev', name);
        await run('ip', 'link', 'set', 'dev', name, 'up');
        // wireguard-go binds its port in the background, and would keep a failure to itself.
        await run('wg', 'set', name, 'listen-port', String(port));
      } catch (error) {
        await remove();
        throw error instanceof HoldfastError && /in use/i.test(error.message) ? portInUse(port) : error;
      }
      return inKernel ? 'the kernel’s WireGuard' : 'wireguard-go';
    },

    /** By public key, or null if the interface is gone. `wg show dump` is never used: it prints the private key. */
    async readPeers(): Promise<Map<string, PeerCounters> | null> {
      const transfer = await tryRun('wg', 'show', name, 'transfer');
      if (transfer === null) {
        if (await exists()) throw new HoldfastError('program-failed', `wg cannot read the interface ${name}.`);
        return null;
      }
      const handshakes = byKey(await run('wg', 'show', name, 'latest-handshakes'));
      return new Map(
        [...byKey(transfer)].map(([key, [sent = 0, received = 0]]) => [
          key,
          { sent, received, handshakeAt: handshakes.get(key)?.[0] ?? 0 },
        ]),
      );
    },
    removePeers: (keys: string[]) => set(keys.map((key) => ['peer', key, 'remove'])),
    addPeers: (grants: VpnPeer[]) =>
      set(grants.map(({ publicKey, address }) => ['peer', publicKey, 'allowed-ips', `${address}/32`])),
  };
}

function portInUse(port: number): HoldfastError {
  return new HoldfastError('port-in-use', `UDP port ${port} is in use. Stop what has it, or add a node with --port.`);
}
