/** Public lists that `dark-web` fetches when first needed. Browsers match them against the vault, so no site is named. */
import * as z from 'zod';
import { sourceSchema } from '../scans/checks.ts';
import { defineRoute } from '../shared/route.ts';

function listSchemaOf<Entry extends z.ZodType>(entry: Entry) {
  return z.object({
    source: sourceSchema,
    /** Null if it has never been fetched. After a failure, `entries` are the last good ones. */
    fetchedAt: z.iso.datetime().nullable(),
    failure: z.string().nullable(),
    /** False where the server's settings rule it out, so that trying again is of no use. */
    canRetry: z.boolean(),
    entries: z.array(entry),
  });
}

const siteBreachSchema = z.object({ domain: z.string(), title: z.string(), date: z.iso.date() });
export type SiteBreach = z.output<typeof siteBreachSchema>;

const twoFactorSiteSchema = z.object({
  domain: z.string(),
  methods: z.array(z.string()),
  documentation: z.string().nullable(),
});
export type TwoFactorSite = z.output<typeof twoFactorSiteSchema>;

const sitePasswordRulesSchema = z.object({
  domain: z.string(),
  /** In the language of the `passwordrules` attribute. */
  rules: z.string(),
  includesSubdomains: z.boolean(),
});
export type SitePasswordRules = z.output<typeof sitePasswordRulesSchema>;

/** A login saved for a domain in `from` works on those in `to`. Where it goes both ways, the two are the same. */
const sisterSitesSchema = z.object({ from: z.array(z.string()), to: z.array(z.string()) });
export type SisterSites = z.output<typeof sisterSitesSchema>;

const changePasswordPageSchema = z.object({ domain: z.string(), url: z.string() });
export type ChangePasswordPage = z.output<typeof changePasswordPageSchema>;

export const siteListRoutes = {
  getBreachCatalogue: defineRoute({
    method: 'GET',
    path: '/api/dark-web/catalogue',
    owner: 'dark-web',
    feature: 'health',
    summary: 'The sites that are known to have lost passwords, and when.',
    response: listSchemaOf(siteBreachSchema),
  }),
  getTwoFactorSites: defineRoute({
    method: 'GET',
    path: '/api/dark-web/two-factor-sites',
    owner: 'dark-web',
    feature: 'recommendations',
    summary: 'The sites that offer a second factor.',
    response: listSchemaOf(twoFactorSiteSchema),
  }),
  getPasswordRules: defineRoute({
    method: 'GET',
    path: '/api/dark-web/password-rules',
    owner: 'dark-web',
    summary: 'The rules that sites are known to set for a new password.',
    response: listSchemaOf(sitePasswordRulesSchema),
  }),
  getSisterSites: defineRoute({
    method: 'GET',
    path: '/api/dark-web/sister-sites',
    owner: 'dark-web',
    summary: 'The sites that accept the accounts of another.',
    response: listSchemaOf(sisterSitesSchema),
  }),
  getChangePasswordPages: defineRoute({
    method: 'GET',
    path: '/api/dark-web/change-password-pages',
    owner: 'dark-web',
    summary: 'The page on which each site changes a password.',
    response: listSchemaOf(changePasswordPageSchema),
  }),
};
