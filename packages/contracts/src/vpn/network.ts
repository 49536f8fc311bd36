export const VPN = {
  /** Each device has one address in this /16. The node has the first. */
  network: '10.213',
  devicesPerUser: 20,
  connectionsPerNode: 4000,
  reportSeconds: 2,
  /** A node that has not reported for this long is not listed. */
  liveSeconds: 30,
  /** WireGuard gives a session up when its handshake is this old. */
  handshakeSeconds: 180,
} as const;

/** What is not the public internet. A node carries nothing to these. */
export const PRIVATE_NETWORKS = [
  '0.0.0.0/8',
  '10.0.0.0/8',
  '100.64.0.0/10',
  '127.0.0.0/8',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.0.0.0/24',
  '192.168.0.0/16',
  '198.18.0.0/15',
  '224.0.0.0/3',
] as const;
