import * as z from 'zod';
import { findingSchema, missingChecksSchema, scannedSchema, scanSummarySchema } from '../scans/checks.ts';
import { LOGIN_ROUTES } from '../scans/logins.ts';
import { idSchema, lineSchema, okSchema } from '../shared/fields.ts';
import { defineRoute } from '../shared/route.ts';
import { parseMailbox } from './mailbox.ts';

export const MAX_EMAIL_ACCOUNTS = 20;
/** The most that a partly checked account can score, which is one short of Good. */
export const BEST_PARTIAL_SCORE = 79;

const INVALID_ADDRESS = 'Please enter a valid email address';

export const newEmailAccountSchema = z
  .object({
    email: z
      .string(INVALID_ADDRESS)
      .max(320, { error: INVALID_ADDRESS, abort: true })
      .refine((text) => parseMailbox(text) !== null, INVALID_ADDRESS),
    provider: lineSchema(50).min(1, 'Provider is required'),
    description: lineSchema(200).optional(),
    ownsDomain: z.boolean().optional(),
    // Refused and not ignored, or its sender would believe that it was being checked.
    password: z.never('Leave it out: a password is judged in the browser, and is never sent').optional(),
  })
  .meta({ examples: [{ email: 'ada@example.com', provider: 'Example Mail' }] });

const scoreSchema = z.object({
  /** Their points add up to `healthScore`. There are none while that is null. */
  lines: z.array(
    z.object({
      kind: z.enum(['start', 'finding', 'cap']),
      label: z.string(),
      points: z.int(),
      issueId: idSchema.nullable(),
    }),
  ),
  checksRun: z.int(),
  checksTotal: z.int(),
});
export type EmailScore = z.output<typeof scoreSchema>;

const emailAccountSchema = scannedSchema.extend({
  /** With an international domain in its own letters. `domain` is as DNS has it. */
  email: z.string(),
  domain: z.string(),
  provider: z.string(),
  description: z.string().nullable(),
  ownsDomain: z.boolean(),
  vaultId: idSchema.nullable(),
  /** Null while nothing of substance has been checked. */
  healthScore: z.int().min(0).max(100).nullable(),
  score: scoreSchema,
  missingChecks: missingChecksSchema,
  lastChecked: z.iso.datetime().nullable(),
  createdAt: z.iso.datetime(),
});
export type EmailAccount = z.output<typeof emailAccountSchema>;

const emailIssueSchema = findingSchema.extend({
  accountId: idSchema,
  /** The same as `type`. */
  issueType: z.string(),
  title: z.string(),
  detectedAt: z.iso.datetime(),
});
export type EmailIssue = z.output<typeof emailIssueSchema>;

const shared = { owner: 'email-health', feature: 'email-health' } as const;
const params = z.object({ id: idSchema });

export const emailHealthRoutes = {
  listEmailAccounts: defineRoute({
    ...shared,
    method: 'GET',
    path: '/api/email-health/accounts',
    summary: 'The monitored email accounts, each with its checks and its score explained.',
    response: z.array(emailAccountSchema),
  }),
  addEmailAccount: defineRoute({
    ...shared,
    method: 'POST',
    path: '/api/email-health/accounts',
    grows: true,
    summary: 'Monitor an email account, and start its first scan. It never takes the password.',
    body: newEmailAccountSchema,
    response: emailAccountSchema,
  }),
  changeEmailAccount: defineRoute({
    ...shared,
    method: 'PATCH',
    path: '/api/email-health/accounts/:id',
    summary: "Say whether the domain is the user's own. Only then do its DNS records give issues.",
    params,
    body: z.object({ ownsDomain: z.boolean() }),
    response: emailAccountSchema,
  }),
  removeEmailAccount: defineRoute({
    ...shared,
    method: 'DELETE',
    path: '/api/email-health/accounts/:id',
    summary: 'Stop monitoring an email account, and forget its issues.',
    params,
    response: okSchema,
  }),
  checkEmailAccount: defineRoute({
    ...shared,
    method: 'POST',
    path: '/api/email-health/accounts/:id/check',
    grows: true,
    summary: 'Scan an email account now.',
    params,
    response: scanSummarySchema,
  }),
  listEmailIssues: defineRoute({
    ...shared,
    method: 'GET',
    path: '/api/email-health/issues',
    summary: 'Active and resolved issues, the most severe first and then the newest.',
    response: z.array(emailIssueSchema),
  }),
  resolveEmailIssue: defineRoute({
    ...shared,
    method: 'PATCH',
    path: '/api/email-health/issues/:id/resolve',
    summary: 'Mark an issue as resolved, which ends its alert. Unless it is a past event, it still counts.',
    params,
    response: okSchema,
  }),
  reopenEmailIssue: defineRoute({
    ...shared,
    method: 'PATCH',
    path: '/api/email-health/issues/:id/reopen',
    summary: 'Undo that mark. An issue that a scan has cleared stays cleared.',
    params,
    response: okSchema,
  }),
  listEmailLogins: LOGIN_ROUTES['email-health'].list,
  reportEmailLogin: LOGIN_ROUTES['email-health'].report,
};
