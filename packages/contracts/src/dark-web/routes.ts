import * as z from 'zod';
import { findingSchema, scannedSchema, scanSummarySchema, sourceSchema } from '../scans/checks.ts';
import { exactBytesSchema, idSchema, labelSchema, lineSchema, listSchema, okSchema } from '../shared/fields.ts';
import { LIMITS } from '../shared/limits.ts';
import { defineRoute } from '../shared/route.ts';

export const MONITORED_TYPES = ['email', 'username', 'phone'] as const;
export type MonitoredType = (typeof MONITORED_TYPES)[number];

export const MONITORED_MAX_LENGTH = 255;
export const CONFIRM_ADDRESS_PATH = '/confirm-address';
export const CONFIRMATION_DAYS = 7;
export const BREACH_LIST_BATCH = 10_000;
export const APPROVALS_PER_PAGE = 100;
/** `local` needed no approval: its user was at a private server's own computer. */
export const APPROVAL_STATES = ['waiting', 'approved', 'refused', 'local'] as const;
export type ApprovalState = (typeof APPROVAL_STATES)[number];

const time = z.iso.datetime();
const typeSchema = z.enum(MONITORED_TYPES);
const identifierSchema = lineSchema(MONITORED_MAX_LENGTH).meta({ examples: ['ada@example.com'] });

const monitoredSchema = scannedSchema.extend({
  monitoredData: z.string(),
  dataType: typeSchema,
  /** `breached` lasts until each breach is dealt with. `clear` and `dealt_with` need every source to have answered. */
  status: z.enum(['breached', 'dealt_with', 'clear', 'unconfirmed', 'not_checked']),
  /** The address is not looked up until its owner opens a link, which can be sent again. */
  awaitsConfirmation: z.boolean(),
  /** Set while no link can confirm it, and the operator has not approved it. */
  approval: z.enum(['waiting', 'refused']).nullable(),
  lastChecked: time.nullable(),
  createdAt: time,
});
export type MonitoredItem = z.output<typeof monitoredSchema>;

const breachSchema = findingSchema.extend({
  monitoringId: idSchema,
  breachSource: z.string(),
  /** A day, or only a year. */
  breachDate: z.string().nullable(),
  detectedAt: time,
});
export type DarkWebBreach = z.output<typeof breachSchema>;

const breachSourceSchema = sourceSchema.extend({
  types: z.array(typeSchema),
  /** What it is asked about leaves this server. */
  isOutside: z.boolean(),
});
export type BreachSourceInfo = z.output<typeof breachSourceSchema>;

const newListSchema = z.object({
  name: labelSchema,
  date: z
    .union([z.iso.date(), z.string().regex(/^(19|20)\d\d$/)], 'Expected a day such as 2024-03-31, or a year')
    .nullable()
    .meta({ examples: ['2024-03-31'] }),
  dataClasses: listSchema(labelSchema, 50),
});
export const breachDateSchema = newListSchema.shape.date;

const breachListSchema = z.object({
  id: idSchema,
  name: z.string(),
  date: z.string().nullable(),
  dataClasses: z.array(z.string()),
  counts: z.record(typeSchema, z.int()),
  /** False if it was hashed with a key that the service no longer has. */
  isReadable: z.boolean(),
  addedAt: time,
});
export type BreachList = z.output<typeof breachListSchema>;

const approvalSchema = z.object({
  id: idSchema,
  userId: idSchema,
  type: typeSchema,
  value: z.string(),
  state: z.enum(APPROVAL_STATES),
  askedAt: time,
});

const shared = { owner: 'dark-web', feature: 'dark-web' } as const;
const operator = { owner: 'dark-web', operator: true } as const;
const params = z.object({ id: idSchema });
const scanAnswerSchema = scanSummarySchema.extend({ message: z.string() });

export const darkWebRoutes = {
  listMonitored: defineRoute({
    ...shared,
    method: 'GET',
    path: '/api/dark-web/monitoring',
    summary: 'The monitored items, the oldest first.',
    response: z.array(monitoredSchema),
  }),
  addMonitored: defineRoute({
    ...shared,
    method: 'POST',
    path: '/api/dark-web/monitoring',
    grows: true,
    summary: 'Monitor an email address, username or phone number, and start its first scan.',
    body: z.object({ monitoredData: identifierSchema, dataType: typeSchema }),
    response: monitoredSchema,
  }),
  removeMonitored: defineRoute({
    ...shared,
    method: 'DELETE',
    path: '/api/dark-web/monitoring/:id',
    summary: 'Stop monitoring an item, and delete what was found about it.',
    params,
    response: okSchema,
  }),
  scanMonitored: defineRoute({
    ...shared,
    method: 'POST',
    path: '/api/dark-web/monitoring/:id/scan',
    grows: true,
    summary: 'Scan one item.',
    params,
    response: scanAnswerSchema,
  }),
  scanDarkWeb: defineRoute({
    ...shared,
    method: 'POST',
    path: '/api/dark-web/scan',
    grows: true,
    summary: 'Scan every item that the plan covers.',
    response: scanAnswerSchema,
  }),
  listBreaches: defineRoute({
    ...shared,
    method: 'GET',
    path: '/api/dark-web/breaches',
    summary: 'The breaches of monitored items, the most severe first.',
    response: z.array(breachSchema),
  }),
  resolveBreach: defineRoute({
    ...shared,
    method: 'POST',
    path: '/api/dark-web/breaches/:id/resolve',
    summary: 'Mark a breach as dealt with.',
    params,
    response: okSchema,
  }),
  reopenBreach: defineRoute({
    ...shared,
    method: 'POST',
    path: '/api/dark-web/breaches/:id/reopen',
    summary: 'Take back the mark that a breach is dealt with.',
    params,
    response: okSchema,
  }),
  // These three serve social accounts too, which every paid plan has.
  listBreachSources: defineRoute({
    ...shared,
    feature: 'health',
    method: 'GET',
    path: '/api/dark-web/sources',
    summary: 'The breach sources that this server uses, and what each can look up.',
    response: z.array(breachSourceSchema),
  }),
  listUnconfirmed: defineRoute({
    ...shared,
    feature: 'health',
    method: 'GET',
    path: '/api/dark-web/confirmations',
    summary: 'The addresses that any scan is waiting to look up, until their owners open a link.',
    response: z.array(z.string()),
  }),
  resendConfirmation: defineRoute({
    ...shared,
    feature: 'health',
    method: 'POST',
    path: '/api/dark-web/confirmations/resend',
    summary: 'Send a new link to an address that any scan is waiting to look up. The old link stops working.',
    body: z.object({ address: identifierSchema }),
    response: okSchema,
  }),
  confirmAddress: defineRoute({
    owner: 'dark-web',
    public: true,
    method: 'POST',
    path: '/api/dark-web/confirmations/confirm',
    summary: 'Allow an address to be looked up, with the token that was sent to it.',
    body: z.object({ token: exactBytesSchema(32).meta({ examples: ['A'.repeat(43)] }) }),
    response: z.object({ address: z.string() }),
  }),

  listApprovals: defineRoute({
    ...operator,
    method: 'GET',
    path: '/api/operator/look-ups',
    summary: 'A page of the look-ups that no link can confirm, the oldest first.',
    query: z.object({
      state: z.enum(APPROVAL_STATES).default('waiting'),
      page: z.coerce.number<number>().int().min(1).max(1_000_000).default(1),
    }),
    response: z.object({ approvals: z.array(approvalSchema), more: z.boolean() }),
  }),
  decideApproval: defineRoute({
    ...operator,
    method: 'PUT',
    path: '/api/operator/look-ups/:id',
    summary: 'Approve or refuse a look-up, for that user alone. Either can be changed later.',
    params,
    body: z.object({ state: z.enum(['approved', 'refused']) }),
    response: approvalSchema,
  }),
  nameUsers: defineRoute({
    ...operator,
    owner: 'account',
    method: 'POST',
    path: '/api/operator/usernames',
    summary: 'The usernames of those who asked for a page of look-ups.',
    body: z.object({ ids: listSchema(idSchema, APPROVALS_PER_PAGE) }),
    response: z.array(z.object({ id: idSchema, username: z.string() })),
  }),

  listBreachLists: defineRoute({
    ...operator,
    method: 'GET',
    path: '/api/operator/breach-lists',
    summary: "The operator's breach lists that are in use.",
    response: z.array(breachListSchema),
  }),
  startBreachList: defineRoute({
    ...operator,
    method: 'POST',
    path: '/api/operator/breach-lists',
    grows: true,
    summary: 'Start loading a list. Nothing sees it until it is finished.',
    body: newListSchema,
    response: z.object({ id: idSchema }),
  }),
  addBreachListEntries: defineRoute({
    ...operator,
    method: 'POST',
    path: '/api/operator/breach-lists/:id/entries',
    grows: true,
    summary: 'Store a batch as keyed hashes. The answer has the positions of the entries that are not valid.',
    bodyLimit: LIMITS.batchBytes,
    params,
    body: z.object({
      entries: listSchema(
        z.object({ type: typeSchema, value: z.string().max(MONITORED_MAX_LENGTH) }),
        BREACH_LIST_BATCH,
      ),
    }),
    response: z.object({ refused: z.array(z.int()) }),
  }),
  finishBreachList: defineRoute({
    ...operator,
    method: 'POST',
    path: '/api/operator/breach-lists/:id/finish',
    summary: 'Put a loaded list to use. It replaces an unreadable list of the same name.',
    params,
    response: breachListSchema,
  }),
  removeBreachList: defineRoute({
    ...operator,
    method: 'DELETE',
    path: '/api/operator/breach-lists/:id',
    summary: 'Remove a list, or give up loading it.',
    params,
    response: okSchema,
  }),
};
