import * as z from 'zod';
import { bytesSchema, exactBytesSchema, idSchema, lineSchema } from './fields.ts';
import { LIMITS } from './limits.ts';
import { planSchema } from './plans.ts';
import { defineRoute } from './route.ts';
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
});
export type User = z.output<typeof userSchema>;

/** A random secret that one browser profile keeps, by which the server knows it again. */
const deviceTokenSchema = exactBytesSchema(32);
const deviceSchema = z.object({
  token: deviceTokenSchema,
  name: lineSchema(100),
  type: z.enum(['desktop', 'mobile']),
});
export type Device = z.output<typeof deviceSchema>;

const suiteSchema = z.int().min(1);
const wrappedKeySchema = bytesSchema(1024);
const keyringSchema = z.object({ version: z.int32().min(1), envelope: bytesSchema(LIMITS.keyringBytes) });

export const accountRoutes = {
  startRegistration: defineRoute({
    method: 'POST',
    path: '/api/register/start',
    owner: 'account',
    public: true,
    summary: 'Begin an OPAQUE registration.',
    body: z.object({ username: usernameSchema, request: exactBytesSchema(32) }),
    response: z.object({ suite: suiteSchema, response: z.string() }),
  }),
  register: defineRoute({
    method: 'POST',
    path: '/api/register',
    owner: 'account',
    public: true,
    summary: 'Finish an OPAQUE registration, store the wrapped keys and start a session.',
    body: z.object({
      username: usernameSchema,
      email: emailSchema.optional(),
      name: nameSchema.optional(),
      subscriptionPlan: planSchema.default('none'),
      suite: z.literal(1),
      record: exactBytesSchema(192),
      passwordWrappedKey: wrappedKeySchema,
      recoveryWrappedKey: wrappedKeySchema,
      recoveryProof: exactBytesSchema(32),
      keyring: keyringSchema,
      device: deviceSchema,
    }),
    response: z.object({ user: userSchema }),
  }),
  startLogin: defineRoute({
    method: 'POST',
    path: '/api/login/start',
    owner: 'account',
    public: true,
    summary: 'Begin an OPAQUE sign-in. An unknown user gets an answer like any other.',
    body: z.object({ username: usernameSchema, request: exactBytesSchema(96), deviceToken: deviceTokenSchema }),
    response: z.object({ loginId: idSchema, suite: suiteSchema, response: z.string() }),
  }),
  login: defineRoute({
    method: 'POST',
    path: '/api/login',
    owner: 'account',
    public: true,
    summary: 'Finish an OPAQUE sign-in, start a session and receive the wrapped keys.',
    body: z.object({ loginId: idSchema, proof: exactBytesSchema(64), device: deviceSchema }),
    response: z.object({ user: userSchema, passwordWrappedKey: wrappedKeySchema, keyring: keyringSchema }),
  }),
  getUser: defineRoute({
    method: 'GET',
    path: '/api/user',
    owner: 'account',
    summary: 'The signed-in user.',
    response: userSchema,
  }),
  getKeyring: defineRoute({
    method: 'GET',
    path: '/api/user/keyring',
    owner: 'account',
    summary: 'The sealed keyring.',
    response: keyringSchema,
  }),
};
