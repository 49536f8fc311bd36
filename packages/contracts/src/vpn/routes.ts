import * as z from 'zod';
import { exactBytesSchema, idSchema, labelSchema, listSchema, okSchema } from '../shared/fields.ts';
import { defineRoute } from '../shared/route.ts';
import { VPN } from './network.ts';

// These values end up in commands and in files that run as root, so both ends hold them to one exact form.
/** The last character has two spare bits. They must be zero, or one key would have four spellings. */
export const wireGuardKeySchema = z
  .string()
  .regex(/^[A-Za-z0-9+/]{42}[AEIMQUYcgkosw048]=$/, 'Expected a WireGuard key: 32 bytes in base64')
  .meta({ examples: [`${'B'.repeat(42)}A=`] });
const addressSchema = z.ipv4('Expected an IPv4 address').meta({ examples: ['203.0.113.5'] });
const tunnelAddressSchema = addressSchema.startsWith(`${VPN.network}.`);
const portSchema = z.int().min(1).max(65535);

const time = z.iso.datetime();
const byteCount = z.int().min(0);
/** As the device sees them. */
export const trafficSchema = z.object({ sent: byteCount, received: byteCount });
export type Traffic = z.output<typeof trafficSchema>;

export const nodeTokenSchema = exactBytesSchema(32);

export const newNodeSchema = z.object({
  location: labelSchema,
  countryCode: z
    .string()
    .regex(/^[A-Z]{2}$/, 'Expected two capital letters')
    .meta({ examples: ['DE'] }),
  ipAddress: addressSchema,
  port: portSchema,
  /** The resolver that devices use, through the tunnel. */
  dns: addressSchema.meta({ examples: ['198.51.100.53'] }),
  /** In Mbps, as the operator states it. */
  bandwidth: z.int().min(1).max(1_000_000).nullable(),
});
export type NewVpnNode = z.output<typeof newNodeSchema>;

const latencySchema = z.number().min(0).max(60_000).nullable();

const serverSchema = newNodeSchema.extend({
  id: idSchema,
  protocol: z.literal('WireGuard'),
  /** The round trip in milliseconds between the node and the Holdfast server, which is not the user's. */
  latency: latencySchema,
  reportedAt: time,
});
export type VpnServer = z.output<typeof serverSchema>;

const nodeSchema = newNodeSchema.extend({
  id: idSchema,
  state: z.enum(['new', 'live', 'offline', 'needs-token', 'revoked']),
  connections: z.int(),
  reportedAt: time.nullable(),
});
export type VpnNode = z.output<typeof nodeSchema>;

const connectionSchema = trafficSchema.extend({
  id: idSchema,
  serverId: idSchema,
  serverLocation: z.string(),
  /** The server's, which is what sites see. */
  ipAddress: addressSchema,
  deviceId: idSchema,
  deviceName: z.string(),
  /** `waiting` before any handshake, `silent` without a recent one, and `unknown` while the node does not report. */
  connectionStatus: z.enum(['waiting', 'connected', 'silent', 'unknown']),
  /** The first handshake. */
  connectedAt: time.nullable(),
  lastHandshakeAt: time.nullable(),
  reportedAt: time.nullable(),
});
export type VpnConnection = z.output<typeof connectionSchema>;

const deviceSchema = z.object({
  id: idSchema,
  name: z.string(),
  serverId: idSchema,
  serverLocation: z.string(),
  serverState: nodeSchema.shape.state,
  createdAt: time,
});
export type VpnDevice = z.output<typeof deviceSchema>;

const statusSchema = z.object({
  connection: connectionSchema.nullable(),
  devices: z.array(deviceSchema),
  usage: z.object({ usedBytes: byteCount, allowedBytes: byteCount.nullable(), resetsAt: time }),
});
export type VpnStatus = z.output<typeof statusSchema>;

/** All of a device's file but its private key. */
export const tunnelSchema = z.object({
  address: tunnelAddressSchema,
  dns: addressSchema,
  serverPublicKey: wireGuardKeySchema,
  serverAddress: addressSchema,
  serverPort: portSchema,
});
export type VpnTunnel = z.output<typeof tunnelSchema>;

/** Totals for a whole connection, so that a report which comes twice, or late, adds nothing. */
const peerStatsSchema = trafficSchema.extend({
  connectionId: idSchema,
  /** An age and not a time, since the node's clock may be wrong. Null where the peer has no session. */
  handshakeSecondsAgo: z.int().min(0).max(1e9).nullable(),
});
export type VpnPeerStats = z.output<typeof peerStatsSchema>;

const peerSchema = z.object({
  connectionId: idSchema,
  publicKey: wireGuardKeySchema,
  address: tunnelAddressSchema,
  counted: trafficSchema,
  /** The connection's total at which the allowance runs out. */
  stopAtBytes: byteCount.nullable(),
});
export type VpnPeer = z.output<typeof peerSchema>;

const nodeConfigSchema = newNodeSchema.pick({ location: true, ipAddress: true, port: true }).extend({
  peers: z.array(peerSchema),
});
export type VpnNodeConfig = z.output<typeof nodeConfigSchema>;

const gated = { owner: 'vpn', feature: 'vpn' } as const;
const operator = { owner: 'vpn', operator: true } as const;
const params = z.object({ id: idSchema });

export const vpnRoutes = {
  listVpnServers: defineRoute({
    ...gated,
    method: 'GET',
    path: '/api/vpn/servers',
    summary: 'The nodes that are running now.',
    response: z.array(serverSchema),
  }),
  getVpnStatus: defineRoute({
    ...gated,
    method: 'GET',
    path: '/api/vpn/status',
    summary: "The active connection, if any, the devices that have a file, and this month's traffic.",
    response: statusSchema,
  }),
  getActiveVpnConnection: defineRoute({
    ...gated,
    method: 'GET',
    path: '/api/vpn/connections/active',
    summary: 'The active connection, or 404.',
    response: connectionSchema,
  }),
  connectVpn: defineRoute({
    ...gated,
    method: 'POST',
    path: '/api/vpn/connect',
    summary: 'Let a device in, and end any other connection. Without `device`, it is the newest one for that server.',
    body: z.object({
      metadata: z.object({ serverId: idSchema }),
      device: z.union([z.object({ name: labelSchema, publicKey: wireGuardKeySchema }), params]).optional(),
    }),
    response: connectionSchema.extend({ tunnel: tunnelSchema }),
  }),
  disconnectVpn: defineRoute({
    owner: 'vpn',
    method: 'POST',
    path: '/api/vpn/disconnect/:id',
    summary: 'End the active connection. The device can connect again with the same file. It needs no plan.',
    params,
    response: okSchema,
  }),
  removeVpnDevice: defineRoute({
    owner: 'vpn',
    method: 'DELETE',
    path: '/api/vpn/devices/:id',
    summary: "Make a device's file useless. It needs no plan.",
    params,
    response: okSchema,
  }),
  forgetVpn: defineRoute({
    owner: 'vpn',
    method: 'DELETE',
    path: '/api/vpn/data',
    summary: "Disconnect, and delete every device. This month's traffic total stays. It needs no plan.",
    response: okSchema,
  }),

  reportVpnNode: defineRoute({
    owner: 'vpn',
    public: true,
    method: 'POST',
    path: '/api/vpn/node/report',
    summary: "A node's handshakes and traffic, answered with the peers that it should have. The first one enrols it.",
    body: z.object({
      token: nodeTokenSchema,
      publicKey: wireGuardKeySchema,
      /** False while it starts, and when it stops. */
      isServing: z.boolean(),
      latency: latencySchema,
      // Peers that have just been replaced are reported beside their successors.
      readings: listSchema(peerStatsSchema, 2 * VPN.connectionsPerNode),
    }),
    bodyLimit: 2 * 1024 * 1024,
    response: nodeConfigSchema,
  }),
  listVpnNodes: defineRoute({
    ...operator,
    method: 'GET',
    path: '/api/operator/vpn-nodes',
    summary: 'Every node, running or not.',
    response: z.array(nodeSchema),
  }),
  addVpnNode: defineRoute({
    ...operator,
    method: 'POST',
    path: '/api/operator/vpn-nodes',
    summary: 'Describe a node, and issue its token. Only a hash of the token is kept.',
    body: newNodeSchema,
    response: z.object({ id: idSchema, token: z.string() }),
  }),
  replaceVpnNodeToken: defineRoute({
    ...operator,
    method: 'POST',
    path: '/api/operator/vpn-nodes/:id/token',
    summary: "Issue a token in place of a node's last one. The node keeps its key, and its users their devices.",
    params,
    response: z.object({ token: z.string() }),
  }),
  revokeVpnNode: defineRoute({
    ...operator,
    method: 'DELETE',
    path: '/api/operator/vpn-nodes/:id',
    summary: "Revoke a node's token, and end its connections.",
    params,
    response: okSchema,
  }),
};
