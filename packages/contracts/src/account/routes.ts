import * as z from 'zod';
import { bytesSchema, exactBytesSchema, idSchema, lineSchema, okSchema } from '../shared/fields.ts';
import { LIMITS } from '../shared/limits.ts';
import { PAID_PLANS, planSchema } from '../shared/plans.ts';
import { defineRoute } from '../shared/route.ts';
import { deviceStatusSchema } from './devices.ts';
import { invitationSecretSchema } from './invitations.ts';
import { usernameSchema } from './username.ts';

export const emailSchema = z.union([z.literal(''), z.email('Please enter a valid email').max(254)], {
  error: 'Please enter a valid email',
});
export const nameSchema = lineSchema(100);

export const userSchema = z.object({
  id: idSchema,
  username: z.string(),
  email: z.string().nullable(),
  name: z.string().nullable(),
  subscriptionPlan: planSchema,
  subscriptionDate: z.iso.datetime().nullable(),
  /** The auto-lock time of a device that has not chosen its own. */
  idleMinutes: z.int(),
  /** While `replacing`, a new recovery key waits to be confirmed, and both work. */
  recoveryKit: z.enum(['unsaved', 'saved', 'replacing']),
  /** Set while "Secure my account" is unfinished. The old recovery key is suspended `until` then, or works again. */
  securing: z.object({ until: z.iso.datetime().nullable() }).nullable().default(null),
  /** Set while the account is closed. */
  eraseAt: z.iso.datetime().nullable(),
  /** Set if the operator closed it. The user cannot reopen it then. */
  closedByOperator: z.literal(true).optional(),
});
export type User = z.output<typeof userSchema>;

/** A random secret that one browser profile keeps, by which the server knows it again. */
export const deviceTokenSchema = exactBytesSchema(32);
export const deviceSchema = z.object({
  token: deviceTokenSchema,
  name: lineSchema(100),
  /** The `holdfast` command and the browser extension take no place in a plan for one device. */
  type: z.enum(['desktop', 'mobile', 'command', 'extension']),
});
export type Device = z.output<typeof deviceSchema>;

export const suiteSchema = z.int().min(1);
export const wrappedKeySchema = bytesSchema(1024);
export const keyringSchema = z.object({ version: z.int32().min(1), envelope: bytesSchema(LIMITS.keyringBytes) });

export const recoveryBundleSchema = bytesSchema(LIMITS.keyringBytes);

export const registrationRequestSchema = exactBytesSchema(32).meta({
  examples: ['EMa2_YnQITz5zxviNyBJSVhbndw9VyxaOvyKGawFfE0'],
});
export const loginRequestSchema = exactBytesSchema(96).meta({
  examples: [
    'jEWXPePsTRxKqHAYInLu2lr36XaV7csHRxRsjCuYt1Spsd-jA37k0SIp-9JADN2VRqYONuVwjwkLGaIoEJ6knmBtsRkvjKauR97RPgYEtpiqOgipk0HngeBqrg8gTaJd',
  ],
});
export const loginStartedSchema = z.object({ loginId: idSchema, suite: suiteSchema, response: z.string() });

/** What an OPAQUE registration leaves with the server. */
export const newPasswordSchema = z.object({
  suite: z.literal(1),
  record: exactBytesSchema(192),
  passwordWrappedKey: wrappedKeySchema,
});

/** An authenticator app's code or a backup code, however it is spaced. */
export const codeSchema = z.string().max(100);

const assertionSchema = z.object({
  id: bytesSchema(1023),
  response: z.object({
    clientDataJSON: bytesSchema(4096),
    authenticatorData: bytesSchema(4096),
    signature: bytesSchema(8192),
  }),
});
export type KeyAssertion = z.output<typeof assertionSchema>;

const signInReplySchema = z.object({
  code: codeSchema.optional(),
  assertion: assertionSchema.optional(),
  moveHere: z.boolean().optional(),
  /** Takes the step's `freeUpgrade`, so that no device is signed out. */
  upgrade: z.boolean().optional(),
});
export type SignInReply = z.output<typeof signInReplySchema>;

/** What the errors `second-factor-required` and `device-limit` carry. */
export const signInStepSchema = z.object({
  ticket: z.string(),
  hasApp: z.boolean().optional(),
  /** WebAuthn request options, if the account has a security key. */
  keyOptions: z.looseObject({ challenge: z.string() }).optional(),
  /** The names of the devices that moving the plan would sign out. */
  devices: z.array(z.string()).optional(),
  /** A plan without the device limit, where the user can take it free. */
  freeUpgrade: z.enum(PAID_PLANS).optional(),
});
export type SignInStep = z.output<typeof signInStepSchema>;

const signedInSchema = z.object({ user: userSchema, passwordWrappedKey: wrappedKeySchema, keyring: keyringSchema });
export type SignedIn = z.output<typeof signedInSchema>;

export const accountRoutes = {
  getServer: defineRoute({
    method: 'GET',
    path: '/api/server',
    owner: 'account',
    public: true,
    summary: 'Whether this server takes payments and new accounts, and whether passwords need resetting.',
    response: z.object({
      /** With `held`, a plan waits for the operator to confirm its payment. */
      payments: z.object({ handle: z.string(), held: z.boolean() }).nullable(),
      /** Whether the caller can make an account with no invitation. */
      signUpsOpen: z.boolean(),
      byInvitation: z.boolean().default(false),
      /** Set while any account still has a password from before the server's secret was reset. */
      secretResetAt: z.iso.datetime().nullable(),
      /** For 30 days after a restore, the time that the server went back to. */
      restoredTo: z.iso.datetime().nullable().default(null),
      /** A server without them is too old for the browser extension. */
      hasSessionTokens: z.boolean().default(false),
    }),
  }),
  startRegistration: defineRoute({
    method: 'POST',
    path: '/api/register/start',
    grows: true,
    owner: 'account',
    public: true,
    summary: 'Begin an OPAQUE registration.',
    body: z.object({
      username: usernameSchema,
      request: registrationRequestSchema,
      invitation: invitationSecretSchema.optional(),
    }),
    response: z.object({ suite: suiteSchema, response: z.string() }),
  }),
  register: defineRoute({
    method: 'POST',
    path: '/api/register',
    grows: true,
    owner: 'account',
    public: true,
    summary: 'Finish an OPAQUE registration, store the wrapped keys and start a session.',
    body: z.object({
      username: usernameSchema,
      email: emailSchema.optional(),
      name: nameSchema.optional(),
      subscriptionPlan: planSchema.default('none'),
      ...newPasswordSchema.shape,
      recoveryWrappedKey: wrappedKeySchema,
      recoveryProof: exactBytesSchema(32),
      keyring: keyringSchema,
      /** Without it, the first client to sign in makes one. */
      recoveryBundle: recoveryBundleSchema.optional(),
      device: deviceSchema,
      /** The secret in an invitation's link, which this uses up. */
      invitation: invitationSecretSchema.optional(),
    }),
    response: z.object({ user: userSchema }),
  }),
  startLogin: defineRoute({
    method: 'POST',
    path: '/api/login/start',
    owner: 'account',
    public: true,
    summary: 'Begin an OPAQUE sign-in. An unknown user gets an answer like any other.',
    body: z.object({ username: usernameSchema, request: loginRequestSchema, deviceToken: deviceTokenSchema }),
    response: loginStartedSchema,
  }),
  login: defineRoute({
    method: 'POST',
    path: '/api/login',
    owner: 'account',
    public: true,
    summary: 'Finish an OPAQUE sign-in, start a session and receive the wrapped keys.',
    body: z.object({
      loginId: idSchema,
      proof: exactBytesSchema(64),
      device: deviceSchema,
      /** A plan for one device moves here, unless this asks for `device-limit` first. */
      askToMove: z.boolean().optional(),
    }),
    response: signedInSchema,
  }),
  continueLogin: defineRoute({
    method: 'POST',
    path: '/api/login/continue',
    owner: 'account',
    public: true,
    summary: 'Go on with a sign-in that was answered with `second-factor-required` or `device-limit`.',
    body: signInReplySchema.extend({ ticket: exactBytesSchema(32), device: deviceSchema }),
    response: signedInSchema,
  }),
  releaseDevice: defineRoute({
    method: 'POST',
    path: '/api/logout/device',
    owner: 'account',
    public: true,
    summary: "Mark this session's device as signed out, which ends its sessions and frees its place in the plan.",
    response: okSchema,
  }),
  getDeviceStanding: defineRoute({
    method: 'POST',
    path: '/api/device-standing',
    owner: 'account',
    public: true,
    summary:
      'Whether a device may keep its offline key. `rewound` is a server restored to before its last sign-in, and `unknown` one that never had the user.',
    body: z.object({ userId: idSchema, deviceToken: deviceTokenSchema, signedInAt: z.iso.datetime().optional() }),
    response: z.object({ standing: deviceStatusSchema }),
  }),
  releaseCommand: defineRoute({
    method: 'POST',
    path: '/api/logout/command',
    owner: 'account',
    public: true,
    summary:
      'Sign out a `holdfast` command or a browser extension by its device token, since it may have no session at hand.',
    body: z.object({ deviceToken: deviceTokenSchema }),
    response: okSchema,
  }),
  getUser: defineRoute({
    method: 'GET',
    path: '/api/user',
    owner: 'account',
    whileClosed: true,
    summary: 'The signed-in user.',
    response: userSchema,
  }),
  updateUser: defineRoute({
    method: 'PATCH',
    path: '/api/user',
    owner: 'account',
    summary:
      'Change the name, the email address, or the auto-lock time that devices start with. Empty text removes a name or address.',
    body: z
      .object({ name: nameSchema, email: emailSchema, idleMinutes: z.int().min(1).max(LIMITS.maxIdleMinutes) })
      .partial(),
    response: userSchema,
  }),
  getKeyring: defineRoute({
    method: 'GET',
    path: '/api/user/keyring',
    owner: 'account',
    whileClosed: true,
    summary: 'The sealed keyring.',
    response: keyringSchema,
  }),
};
