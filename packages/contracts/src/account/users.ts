/** What an operator can see of an account, and do to it. None of it touches a key or a vault's contents. */
import * as z from 'zod';
import { idSchema, listSchema } from '../shared/fields.ts';
import { planSchema } from '../shared/plans.ts';
import { defineRoute } from '../shared/route.ts';
import { usernameSchema } from './username.ts';

export const USERS_PER_PAGE = 100;

const managedUserSchema = z.object({
  id: idSchema,
  username: z.string(),
  plan: planSchema,
  createdAt: z.iso.datetime(),
  lastSignIn: z.iso.datetime().nullable(),
  secondFactors: z.int(),
  isSuspended: z.boolean(),
  /** Closed by the operator, so the user cannot reopen it. */
  isDeleted: z.boolean(),
  eraseAt: z.iso.datetime().nullable(),
});
export type ManagedUser = z.output<typeof managedUserSchema>;

const actionSchema = z.enum([
  'sign-out',
  'suspend',
  'unsuspend',
  'delete',
  'undelete',
  'erase',
  'remove-second-factor',
]);
export type OperatorAction = z.output<typeof actionSchema>;

const account = { owner: 'account', operator: true } as const;
const onOneUser = {
  ...account,
  params: z.object({ id: idSchema }),
  response: z.object({ user: managedUserSchema, changed: z.boolean() }),
};
const measure = {
  method: 'POST',
  operator: true,
  body: z.object({ ids: listSchema(idSchema, USERS_PER_PAGE) }),
  /** Users who store nothing may be left out. */
  response: z.array(z.object({ id: idSchema, bytes: z.int() })),
} as const;

export const userRoutes = {
  listUsers: defineRoute({
    ...account,
    method: 'GET',
    path: '/api/operator/users',
    summary: `Accounts by username, ${USERS_PER_PAGE} to a page.`,
    query: z.object({ page: z.coerce.number().int().min(1).max(1_000_000).default(1) }),
    response: z.object({ users: z.array(managedUserSchema), total: z.int() }),
  }),
  findUser: defineRoute({
    ...account,
    method: 'POST',
    path: '/api/operator/users/find',
    summary: 'The account with this username.',
    body: z.object({ username: usernameSchema }),
    response: managedUserSchema,
  }),
  actOnUser: defineRoute({
    ...onOneUser,
    method: 'POST',
    path: '/api/operator/users/:id/acts',
    summary: 'Do one thing to an account, and note it in its security log. `erase` does not wait 30 days.',
    body: z.object({ act: actionSchema }),
  }),
  setUserPlan: defineRoute({
    ...onOneUser,
    method: 'PUT',
    path: '/api/operator/users/:id/plan',
    summary: 'Give an account a plan, with no order.',
    body: z.object({ plan: planSchema }),
  }),
  measureVaults: defineRoute({
    ...measure,
    owner: 'vault',
    path: '/api/operator/vault-sizes',
    summary: 'How many bytes these users’ sealed records take.',
  }),
  measureBackups: defineRoute({
    ...measure,
    owner: 'backup',
    path: '/api/operator/backup-sizes',
    summary: 'How many bytes these users’ backups take.',
  }),
};
