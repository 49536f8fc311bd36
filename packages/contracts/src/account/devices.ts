import * as z from 'zod';
import { idSchema, labelSchema, okSchema } from '../shared/fields.ts';
import { defineRoute } from '../shared/route.ts';

const listedDeviceSchema = z.object({
  id: idSchema,
  deviceName: z.string(),
  deviceType: z.string(),
  lastLogin: z.iso.datetime(),
  /** When it last signed in, or had Holdfast open, to within some minutes. */
  lastSeen: z.iso.datetime(),
  lastAddress: z.string().nullable(),
  createdAt: z.iso.datetime(),
  /** False for one that is signed out but still known. */
  isActive: z.boolean(),
  isCurrent: z.boolean(),
});
export type ListedDevice = z.output<typeof listedDeviceSchema>;

/**
 * What the server knows of a browser that has an offline key. Only `signed-out` deletes the key. `rewound` is a server
 * that has gone back to before the browser's last sign-in, and `unknown` one that never had the user.
 */
export const deviceStatusSchema = z.enum(['signed-in', 'signed-out', 'rewound', 'unknown']);
export type DeviceStatus = z.output<typeof deviceStatusSchema>;

/** Starts a credential's token, so that it is known for what it is wherever it turns up. */
export const CREDENTIAL_PREFIX = 'hfc_';

const one = {
  owner: 'account',
  path: '/api/devices/:id',
  params: z.object({ id: idSchema }),
  response: okSchema,
} as const;

export const deviceRoutes = {
  listDevices: defineRoute({
    method: 'GET',
    path: '/api/devices',
    owner: 'account',
    summary: "The account's devices, the latest to sign in first.",
    response: z.array(listedDeviceSchema),
  }),
  renameDevice: defineRoute({
    ...one,
    method: 'PATCH',
    feature: 'device-dashboard',
    summary: 'Rename a device.',
    body: z.object({ deviceName: labelSchema }),
  }),
  revokeDevice: defineRoute({ ...one, method: 'DELETE', summary: 'Sign a device out at once, and forget it.' }),
  createCredential: defineRoute({
    method: 'POST',
    path: '/api/credentials',
    owner: 'account',
    feature: 'antivirus',
    proof: true,
    summary: 'Make a bearer token that can only back up and scan. It is listed, and revoked, as a device.',
    body: z.object({ name: labelSchema }),
    response: z.object({ id: idSchema, token: z.string() }),
  }),
  revokeCredential: defineRoute({
    method: 'DELETE',
    path: '/api/credentials/:id',
    owner: 'account',
    credential: true,
    summary: 'Revoke a credential, on any plan. A credential can revoke only itself.',
    params: z.object({ id: idSchema }),
    response: okSchema,
  }),
};
