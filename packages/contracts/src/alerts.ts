import * as z from 'zod';
import { idSchema, okSchema } from './fields.ts';
import { defineRoute } from './route.ts';

export const SEVERITIES = ['high', 'medium', 'low'] as const;
export type Severity = (typeof SEVERITIES)[number];

interface AlertKind {
  severity: Severity;
  title: string;
  description: string;
  /** Follows a number, as the title of a summary. */
  many: string;
}

/** Alerts are stored as a kind and an item's id. These words are added when they are listed. */
export const ALERT_KINDS = {
  compromised_password: {
    severity: 'high',
    title: 'Password found in a leak',
    description: 'Attackers try leaked passwords first. Change it on the site, then in your vault.',
    many: 'passwords were found in leaks',
  },
  weak_password: {
    severity: 'medium',
    title: 'Weak password',
    description: 'It is easy to guess. Replace it with a generated one.',
    many: 'passwords are weak',
  },
  reused_password: {
    severity: 'medium',
    title: 'Reused password',
    description: 'A leak at one site would open the others. Give each its own.',
    many: 'passwords are reused',
  },
  old_password: {
    severity: 'low',
    title: 'Old password',
    description: 'It has gone unchanged for longer than your limit. Consider changing it.',
    many: 'passwords are old',
  },
  password_recovered: {
    severity: 'low',
    title: 'Password recovered',
    description: 'It was looked up on the recovery page. If that was not you, change it.',
    many: 'passwords were looked up',
  },
  recovery_missed: {
    severity: 'low',
    title: 'Password recovery found nothing',
    description: 'Someone with your vault open looked for a password that is not in it.',
    many: 'recovery attempts found nothing',
  },
  temporary_password_expired: {
    severity: 'low',
    title: 'Temporary password expired',
    description: 'If the site still accepts it, change it back there.',
    many: 'temporary passwords have expired',
  },
} as const satisfies Record<string, AlertKind>;

export type AlertKindName = keyof typeof ALERT_KINDS;

/** More alerts of one kind than this are listed as one summary. */
export const SUMMARY_ABOVE = 20;

const alertSchema = z.object({
  id: idSchema,
  type: z.string(),
  severity: z.string(),
  title: z.string(),
  description: z.string(),
  /** The vault item that it is about. Only the browser can put a name to it. */
  vaultId: idSchema.nullable(),
  /** Above 1 for a summary. */
  count: z.int(),
  createdAt: z.iso.datetime(),
});
export type Alert = z.output<typeof alertSchema>;

const dismiss = {
  path: '/api/alerts/:id/dismiss',
  owner: 'alerts',
  summary:
    'Dismiss an alert, or all that a summary stands for. It returns only if its cause is fixed and later recurs.',
  params: z.object({ id: idSchema }),
  response: okSchema,
} as const;

export const alertRoutes = {
  listAlerts: defineRoute({
    method: 'GET',
    path: '/api/alerts',
    owner: 'alerts',
    summary: 'Active alerts, the most severe first, and then the newest.',
    response: z.array(alertSchema),
  }),
  dismissAlert: defineRoute({ ...dismiss, method: 'POST' }),
  dismissAlertByPut: defineRoute({ ...dismiss, method: 'PUT' }),
};
