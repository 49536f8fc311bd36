import * as z from 'zod';
import { idSchema, lineSchema, revisionSchema } from '../shared/fields.ts';
import { defineRoute, type Route } from '../shared/route.ts';
import { passwordStampSchema } from '../vault/health.ts';

const time = z.iso.datetime();

/** What a browser has made of a vault login. It holds no text from the vault. */
export const loginVerdictSchema = z.object({
  /** The vault's revision. A verdict on an older one is ignored. */
  revision: revisionSchema,
  /** Null where the item is gone, or has no password. */
  password: z
    .object({
      strength: z.enum(['weak', 'medium', 'strong']).nullable(),
      stamp: passwordStampSchema.optional(),
      isReused: z.boolean(),
      exposedIn: z.enum(['common-passwords', 'pwned-passwords']).nullable(),
      /** When Pwned Passwords last answered about it. */
      pwnedCheckedAt: time.nullable(),
      /** Null without the breach catalogue. `breach` is the site's latest loss of passwords, unless this one is newer. */
      site: z
        .object({
          checkedAt: time,
          breach: z.object({ title: lineSchema(200), date: z.iso.date(), isCertain: z.boolean() }).nullable(),
        })
        .nullable(),
    })
    .nullable(),
});
export type LoginVerdict = z.output<typeof loginVerdictSchema>;

const linkedLoginSchema = z.object({
  id: idSchema,
  vaultId: idSchema.nullable(),
  domains: z.array(z.string()),
  verdict: loginVerdictSchema.nullable(),
});
export type LinkedLogin = z.output<typeof linkedLoginSchema>;

/** The two routes of a service whose accounts are linked to vault logins. */
export function loginRoutesAt<const Shared extends Pick<Route, 'owner' | 'feature'>>(
  path: Route['path'],
  shared: Shared,
) {
  return {
    list: defineRoute({
      ...shared,
      method: 'GET',
      path,
      summary: "Each account's vault login, and the last verdict on it.",
      response: z.array(linkedLoginSchema),
    }),
    report: defineRoute({
      ...shared,
      method: 'PUT',
      path: `${path}/:id`,
      summary: "Link an account to a vault login, with the browser's verdict on it.",
      params: z.object({ id: idSchema }),
      body: z.object({
        vaultId: idSchema,
        verdict: loginVerdictSchema,
        /** Only update the verdict, and do nothing if the account has since been linked to another login. */
        isRefresh: z.boolean().optional(),
      }),
      response: z.object({ newIssues: z.int() }),
    }),
  };
}

export const LOGIN_ROUTES = {
  social: loginRoutesAt('/api/social-media/logins', { owner: 'social', feature: 'social' }),
  'email-health': loginRoutesAt('/api/email-health/logins', { owner: 'email-health', feature: 'email-health' }),
};
export type LoginOwner = keyof typeof LOGIN_ROUTES;
