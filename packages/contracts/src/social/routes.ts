import * as z from 'zod';
import { emailSchema } from '../account/routes.ts';
import { findingSchema, missingChecksSchema, scannedSchema, scanSummarySchema } from '../scans/checks.ts';
import { LOGIN_ROUTES } from '../scans/logins.ts';
import { idSchema, okSchema } from '../shared/fields.ts';
import { defineRoute } from '../shared/route.ts';
import { FINDING_SEVERITIES, SEVERITIES } from '../shared/severity.ts';
import { archiveReportSchema } from './archive.ts';
import { CHECKLIST_STEPS, SOCIAL_PLATFORMS } from './platforms.ts';

export const MAX_SOCIAL_ACCOUNTS = 25;

const time = z.iso.datetime();
const platformSchema = z.enum(SOCIAL_PLATFORMS);

const accountSchema = scannedSchema.extend({
  platform: platformSchema,
  username: z.string(),
  email: z.string().nullable(),
  vaultId: idSchema.nullable(),
  isConnected: z.boolean(),
  /** Never `low` while a check is missing. The real risk may then be higher than it says. */
  riskLevel: z.enum([...SEVERITIES, 'unknown']),
  missingChecks: missingChecksSchema,
  /** When a check last gave an answer, or an archive was last read. */
  lastScanned: time.nullable(),
  /** The user's own word. It has no part in `riskLevel`. */
  checklist: z.array(z.object({ step: z.enum(CHECKLIST_STEPS), tickedAt: time.nullable() })),
  archive: z.object({ madeAt: time.nullable(), readAt: time }).nullable(),
});
export type SocialAccount = z.output<typeof accountSchema>;

const issueSchema = findingSchema.extend({
  accountId: idSchema,
  title: z.string(),
  /** The risk level that it gives its account. */
  severity: z.enum(SEVERITIES),
  /** As on every screen, so it may also be `critical`. */
  findingSeverity: z.enum(FINDING_SEVERITIES),
  dateDetected: time,
  /** The time of the evidence, such as an archive's own date. */
  checkedAt: time.nullable(),
});
export type SocialIssue = z.output<typeof issueSchema>;

const shared = { owner: 'social', feature: 'social' } as const;
const params = z.object({ id: idSchema });
const links = { email: emailSchema.nullish(), vaultId: idSchema.nullish() };

export const socialRoutes = {
  listSocialAccounts: defineRoute({
    ...shared,
    method: 'GET',
    path: '/api/social-media/accounts',
    summary: 'Connected social media accounts, the oldest first, with their checks and checklists.',
    response: z.array(accountSchema),
  }),
  listSocialIssues: defineRoute({
    ...shared,
    method: 'GET',
    path: '/api/social-media/issues',
    summary: 'Open and resolved issues, the most severe first, and then the newest.',
    response: z.array(issueSchema),
  }),
  connectSocialAccount: defineRoute({
    ...shared,
    method: 'POST',
    path: '/api/social-media/connect',
    grows: true,
    summary: 'Connect an account by its handle or profile address. It is not scanned until asked.',
    body: z.object({
      platform: platformSchema.default('facebook'),
      username: z
        .string()
        .max(2000, 'Too long for a username or a profile address')
        .meta({ examples: ['ada.lovelace'] }),
      ...links,
      isConnected: z.boolean().optional().describe('Ignored.'),
      riskLevel: z.string().optional().describe('Ignored.'),
    }),
    response: accountSchema,
  }),
  changeSocialAccount: defineRoute({
    ...shared,
    method: 'PATCH',
    path: '/api/social-media/accounts/:id',
    summary: "Set or clear an account's email address or vault login. Its issues count until the next is checked.",
    params,
    body: z.object(links),
    response: accountSchema,
  }),
  scanSocialAccount: defineRoute({
    ...shared,
    method: 'POST',
    path: '/api/social-media/scan/:id',
    grows: true,
    summary: "Scan an account's email address. A browser judges its login, and reports that first.",
    params,
    response: scanSummarySchema,
  }),
  scanSocialAccounts: defineRoute({
    ...shared,
    method: 'POST',
    path: '/api/social-media/scan-all',
    grows: true,
    summary: 'Scan every connected account.',
    response: scanSummarySchema,
  }),
  resolveSocialIssue: defineRoute({
    ...shared,
    method: 'POST',
    path: '/api/social-media/resolve-issue/:id',
    summary: 'Mark an issue as resolved, which ends its alert. Unless it is a past event, it still counts.',
    params,
    response: okSchema,
  }),
  reopenSocialIssue: defineRoute({
    ...shared,
    method: 'POST',
    path: '/api/social-media/reopen-issue/:id',
    summary: 'Undo that mark. An issue that a scan has cleared stays cleared.',
    params,
    response: okSchema,
  }),
  disconnectSocialAccount: defineRoute({
    ...shared,
    method: 'POST',
    path: '/api/social-media/disconnect/:id',
    summary: 'Delete an account with its issues, alerts and checklist.',
    params,
    response: okSchema,
  }),
  tickSocialStep: defineRoute({
    ...shared,
    method: 'PUT',
    path: '/api/social-media/accounts/:id/checklist',
    summary: "Tick or untick one step of an account's checklist.",
    params,
    body: z.object({ step: z.enum(CHECKLIST_STEPS), isTicked: z.boolean() }),
    response: okSchema,
  }),
  reportSocialArchive: defineRoute({
    ...shared,
    method: 'PUT',
    path: '/api/social-media/accounts/:id/archive',
    grows: true,
    summary: 'Record what a browser found in the platform\'s "download your data" archive. An older one is refused.',
    params,
    body: archiveReportSchema,
    response: z.object({ newIssues: z.int() }),
  }),
  listSocialLogins: LOGIN_ROUTES.social.list,
  reportSocialLogin: LOGIN_ROUTES.social.report,
};
