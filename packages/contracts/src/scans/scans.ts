/** What the dark web, email health and social scans have in common. */
import * as z from 'zod';
import { idSchema, lineSchema, okSchema, revisionSchema } from '../shared/fields.ts';
import { passwordStampSchema } from '../vault/health.ts';
import { defineRoute } from '../shared/route.ts';
import { FINDING_SEVERITIES } from '../shared/severity.ts';

const time = z.iso.datetime();

export const sourceSchema = z.object({ name: z.string(), url: z.string().nullable() });
export type Source = z.output<typeof sourceSchema>;

export const checkSchema = z.object({
  name: z.string(),
  title: z.string(),
  /** Why the last try did not work, or has not been made. Null means checked. */
  reason: z.string().nullable(),
  /** The last good result, who gave it, and when. A failure leaves these as they were. */
  result: z.string().nullable(),
  sources: z.array(sourceSchema),
  checkedAt: time.nullable(),
});
export type Check = z.output<typeof checkSchema>;

/** The `reason` of a breach check that the operator has not allowed. */
export const HELD_BACK = {
  waiting:
    'Waiting for this server’s operator to approve the look-up, since Holdfast cannot confirm here that this is yours.',
  refused: 'This server’s operator has refused the look-up. If this is yours, contact support.',
};

/** Why the operator's word keeps one of these checks from running, if it does. */
export function heldBackReason(checks: readonly Pick<Check, 'reason'>[]): string | undefined {
  return Object.values(HELD_BACK).find((text) => checks.some(({ reason }) => reason === text));
}

export const scanStateSchema = z.object({
  state: z.enum(['idle', 'waiting', 'running']),
  step: z.string().nullable(),
  done: z.int(),
  total: z.int(),
  /** The next retry or scheduled scan. */
  nextAt: time.nullable(),
});
export type ScanState = z.output<typeof scanStateSchema>;

/** The fields of anything that is scanned. */
export const scannedSchema = z.object({ id: idSchema, checks: z.array(checkSchema), scan: scanStateSchema });

export const findingSchema = z.object({
  id: idSchema,
  type: z.string(),
  severity: z.enum(FINDING_SEVERITIES),
  /** What is wrong, with its evidence. */
  description: z.string(),
  recommendedAction: z.string(),
  /** Where to take that step: a path in Holdfast, or an https address. */
  link: z.string().nullable(),
  sources: z.array(sourceSchema),
  isResolved: z.boolean(),
  resolvedAt: time.nullable(),
  /** `scan` once its cause is gone. */
  resolvedBy: z.enum(['user', 'scan']).nullable(),
  /** Whether it weighs on a score. A user's mark ends that only for a past event, which no check can clear. */
  isCounted: z.boolean(),
});

/** A scan's answer waits under five seconds. If it is not `finished` by then, the scan goes on. */
export const scanSummarySchema = z.object({
  newIssues: z.int(),
  finished: z.boolean(),
  checked: z.int(),
  notChecked: z.int(),
  /** Breach look-ups that kept an earlier answer, to stay within a source's limits. They are not among `checked`. */
  reused: z.int(),
  /** The age of the oldest of those answers, or 0. */
  reusedAgeSeconds: z.int(),
});
export type ScanSummary = z.output<typeof scanSummarySchema>;

function describeAge(seconds: number): string {
  if (seconds < 60) return 'less than a minute ago';
  const format = new Intl.RelativeTimeFormat('en-US');
  const minutes = Math.round(seconds / 60);
  return minutes < 120 ? format.format(-minutes, 'minute') : format.format(-Math.round(minutes / 60), 'hour');
}

/** What every scan says of look-ups that it did not repeat. It is empty if there were none. */
export function describeReuse({ reused, reusedAgeSeconds }: Pick<ScanSummary, 'reused' | 'reusedAgeSeconds'>): string {
  if (reused === 0) return '';
  const [what, answer] =
    reused === 1 ? ['1 breach look-up was', 'Its answer'] : [`${reused} breach look-ups were`, 'The oldest answer'];
  return `${what} not repeated, to stay within the sources’ limits. ${answer} is from ${describeAge(reusedAgeSeconds)}.`;
}

/** The user's latest word on whether the breach with this key is dealt with. */
export const breachMarkSchema = z.object({ key: z.string(), isMarked: z.boolean(), at: time });
export type BreachMark = z.output<typeof breachMarkSchema>;

/** What `dark-web` knows of an address, from all its sources. */
export const addressReportSchema = z.object({
  /** The sources that have answered, and the oldest of their last answers. Without a breach, it takes them all. */
  sources: z.array(sourceSchema),
  checkedAt: time.nullable(),
  /** Why any source did not answer this time. `breaches` then still has what it last said. */
  failure: z.string().nullable(),
  /** The keys of breaches that only a list knew of, which the operator has since removed. */
  withdrawn: z.array(z.string()).optional(),
  marks: z.array(breachMarkSchema).optional(),
  breaches: z.array(
    z.object({
      /** The same from every source. */
      key: z.string(),
      title: z.string(),
      /** A day, or only a year. */
      date: z.string().nullable(),
      dataClasses: z.array(z.string()),
      sources: z.array(sourceSchema),
    }),
  ),
});
export type AddressReport = z.output<typeof addressReportSchema>;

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

function loginRoutesOf(owner: 'social' | 'email-health', prefix: `/api/${string}`) {
  const shared = { owner, feature: owner };
  return {
    list: defineRoute({
      ...shared,
      method: 'GET',
      path: `${prefix}/logins`,
      summary: "Each account's vault login, and the last verdict on it.",
      response: z.array(linkedLoginSchema),
    }),
    report: defineRoute({
      ...shared,
      method: 'PUT',
      path: `${prefix}/logins/:id`,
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
  social: loginRoutesOf('social', '/api/social-media'),
  'email-health': loginRoutesOf('email-health', '/api/email-health'),
};
export type LoginOwner = keyof typeof LOGIN_ROUTES;

const forget = {
  method: 'DELETE',
  summary: 'Delete all that this scan has of the user. It needs no plan.',
  response: okSchema,
} as const;

export const forgetScanRoutes = {
  forgetDarkWeb: defineRoute({ ...forget, owner: 'dark-web', path: '/api/dark-web/data' }),
  forgetEmailHealth: defineRoute({ ...forget, owner: 'email-health', path: '/api/email-health/data' }),
  forgetSocial: defineRoute({ ...forget, owner: 'social', path: '/api/social-media/data' }),
};
