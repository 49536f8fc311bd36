import { HoldfastError, tunnelSchema, type VpnTunnel } from '@holdfast/contracts';

export interface KeyPair {
  privateKey: string;
  publicKey: string;
}

export interface DeviceFile {
  name: string;
  text: string;
}

/** Both PKCS #8 and the raw form end with the key's 32 bytes. */
const toWireGuard = (bytes: ArrayBuffer) => btoa(String.fromCharCode(...new Uint8Array(bytes).subarray(-32)));

export async function makeKeyPair(): Promise<KeyPair> {
  const pair = await crypto.subtle.generateKey('X25519', true, ['deriveBits']).catch(() => {
    throw new HoldfastError('old-browser', 'This browser cannot make WireGuard keys. Update it, or use another.');
  });
  return {
    privateKey: toWireGuard(await crypto.subtle.exportKey('pkcs8', pair.privateKey)),
    publicKey: toWireGuard(await crypto.subtle.exportKey('raw', pair.publicKey)),
  };
}

/** wg-quick runs some lines of such a file as root, so nothing goes in but keys, addresses and a port. */
export function writeDeviceFile(privateKey: string, tunnel: VpnTunnel, countryCode: string): DeviceFile {
  const { address, dns, serverPublicKey, serverAddress, serverPort } = tunnelSchema.parse(tunnel);
  const suffix = address
    .split('.')
    .slice(2)
    .map((part) => Number(part).toString(16).padStart(2, '0'))
    .join('');
  return {
    // The apps name the tunnel after the file, and refuse more than 15 characters.
    name: `holdfast${countryCode.toLowerCase()}-${suffix}.conf`,
    text: [
      '[Interface]',
      `PrivateKey = ${privateKey}`,
      // Nodes carry no IPv6. It is sent into the tunnel all the same, where it ends, so that it cannot go around it.
      `Address = ${address}/32, fd68:6f6c:6466::${suffix}/128`,
      `DNS = ${dns}`,
      '',
      '[Peer]',
      `PublicKey = ${serverPublicKey}`,
      `Endpoint = ${serverAddress}:${serverPort}`,
      'AllowedIPs = 0.0.0.0/0, ::/0',
      // Without it, an idle device makes no handshake, and could not be told from one that has gone.
      'PersistentKeepalive = 25',
      '',
    ].join('\n'),
  };
}
