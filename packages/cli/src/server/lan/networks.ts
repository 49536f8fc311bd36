import os from 'node:os';

export interface Network {
  address: string;
  /** The address with the length of its network, such as 192.168.1.7/24. */
  cidr: string;
}

/** Interfaces of containers, virtual machines and VPNs, which no phone is on. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]|cni|podman|u?tun|tap|wg|tailscale|zt|bridge)/i;

/** This computer's IPv4 networks on which `host` listens, with the likeliest home network first. */
export function listNetworks(host: string): Network[] {
  const isOnAll = host === '0.0.0.0' || host === '::';
  return Object.entries(os.networkInterfaces())
    .toSorted(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .flatMap(({ family, internal, address, cidr }) =>
      family === 'IPv4' && !internal && cidr && (isOnAll || address === host) ? [{ address, cidr }] : [],
    );
}
