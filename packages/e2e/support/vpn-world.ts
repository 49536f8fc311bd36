import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { removeFolder, requireProgram, tempFolder } from '@holdfast/service-kit/testing';
import { join, startNetwork } from './namespaces.ts';
import { ROOT } from './stack.ts';

const LINKS = {
  node: { prefix: '203.0.113' },
  far: { prefix: '198.51.100' },
  phone: { prefix: '192.0.2' },
  laptop: { prefix: '100.64.1' },
  // Next to the node with a public address, and a hop from it with a private one.
  neighbour: { prefix: '192.88.99', to: 'node' },
  office: { prefix: '192.168.77' },
};
export const FAR_IPV6 = '2001:db8:2::2';
const IPV6 = ['phone', 'far'].map(
  (name, index) => `
    ip -n router address add 2001:db8:${index + 1}::1/64 dev ${name} nodad
    ip -n ${name} address add 2001:db8:${index + 1}::2/64 dev eth0 nodad
    ip -n ${name} -6 route add default via 2001:db8:${index + 1}::1`,
);

/** Answers with the caller's address, or at /N with that many bytes. */
const WEB_SERVER = `require('http').createServer(({ url, socket }, response) =>
  response.end(url === '/' ? socket.remoteAddress.replace('::ffff:', '') : Buffer.alloc(Number(url.slice(1))))
).listen(80, () => console.log('listening'))`;

/** Stands in for the program by which wg-quick sets a host's resolver. */
const RESOLVCONF = '#!/bin/sh\nif [ "$1" = -a ]; then cat; fi > /run/resolv.conf\n';

/** A small internet around a VPN node. Its only way out is a Unix socket from the node to Holdfast's port. */
export async function startVpnWorld(holdfastPort) {
  const needs = { wg: 'wireguard-tools', nft: 'nftables', dnsmasq: 'dnsmasq-base', ip: 'iproute2', curl: 'curl' };
  for (const [name, debian] of Object.entries({ ...needs, 'wireguard-go': 'wireguard-go' }))
    requireProgram(name, debian, ['/usr/sbin', '/sbin']);
  const folder = tempFolder();
  fs.writeFileSync(path.join(folder, 'resolvconf'), RESOLVCONF, { mode: 0o755 });
  const { hosts, remove } = await startNetwork(
    LINKS,
    `${IPV6.join('')}
    ip netns exec router sh -c 'echo 1 > /proc/sys/net/ipv6/conf/all/forwarding'
    ip netns exec node sh -c 'echo 0 > /proc/sys/net/ipv4/ip_forward'
    ip -n router route add 192.88.99.0/24 via 203.0.113.2
    touch /run/resolv.conf
    mount --bind /run/resolv.conf /etc/resolv.conf`,
  );

  const socket = path.join(folder, 'way-out');
  const open = new Set();
  let isCut = false;
  const door = net.createServer((client) => {
    open.add(client.on('close', () => open.delete(client)));
    if (isCut) client.destroy();
    else join(client, net.connect(holdfastPort, '127.0.0.1'));
  });
  await once(door.listen(socket), 'listening');
  const bridge = `net.createServer((client) => (${join})(client, net.connect(${JSON.stringify(socket)})))
    .listen(3000, '127.0.0.1', () => console.log('listening'))`;

  const serve = async (host, code) => (await host.start([process.execPath, '-e', code])).waitFor(/listening/);
  const { node, far, laptop, neighbour, office } = hosts;
  await Promise.all([
    serve(node, bridge),
    ...[node, far, laptop, neighbour, office].map((on) => serve(on, WEB_SERVER)),
  ]);
  const resolver = await far.start([
    ...['dnsmasq', '--no-daemon', '--conf-file=/dev/null', '--no-resolv', '--no-hosts', '--log-queries'],
    `--address=/far.test/${far.address}`,
    '--local=/test/',
  ]);
  await resolver.waitFor(/started/);

  const wgQuick = (host, ...args) => host.run('sh', '-c', 'PATH="$0:$PATH" exec wg-quick "$@"', folder, ...args);
  return {
    ...hosts,
    folder,
    resolver,
    /** Without a token, the options must name its file. */
    startNode: (token, ...options) =>
      node.start(
        [process.execPath, path.join(ROOT, 'bin/holdfast.js'), 'vpn-node', 'http://127.0.0.1:3000', ...options],
        { HOLDFAST_OFFLINE: '1', HOLDFAST_DATA_DIR: folder, HOLDFAST_NODE_TOKEN: token },
      ),
    cutOffNode(cut) {
      isCut = cut;
      if (cut) for (const client of open) client.destroy();
    },
    /** Gives a host a file, as it is, for the official wg-quick. */
    install(host, name, text) {
      const file = path.join(folder, name);
      fs.writeFileSync(file, text, { mode: 0o600 });
      return {
        on: () => wgQuick(host, 'up', file),
        // A new handshake at once, which WireGuard would make by itself after 15 seconds.
        restart: () => host.run('bash', '-c', 'wg setconf "$0" <(wg showconf "$0")', path.basename(name, '.conf')),
      };
    },
    async remove() {
      door.close();
      await remove();
      removeFolder(folder);
    },
  };
}

/** The address that a web server sees this host at, or null if it cannot be reached. */
export async function seenAs(host, target, seconds = 1) {
  const { code, output } = await host.try('curl', '--silent', '--max-time', String(seconds), `http://${target}/`);
  return code === 0 ? output : null;
}

/** Resolves to how many bytes arrived before the end, or before they stopped coming. */
export async function download(host, target, bytes) {
  const stalled = ['--connect-timeout', '2', '--speed-limit', '1', '--speed-time', '1'];
  const options = ['--silent', '--output', '/dev/null', '--write-out', '%{size_download}', ...stalled];
  return Number((await host.try('curl', ...options, `http://${target}/${bytes}`)).output);
}
