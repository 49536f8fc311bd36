import { formatNumber } from '@holdfast/humanize';
import * as z from 'zod';
import { exactBytesSchema, idSchema, okSchema } from '../shared/fields.ts';
import { defineRoute } from '../shared/route.ts';

export const MESSAGES_PER_PAGE = 50;
export const VERIFY_ADDRESS_PATH = '/confirm-address/account';

/** An `inherited` address was stored before addresses were verified. It gets emails that quote no user. */
const addressStatusSchema = z.enum(['unverified', 'inherited', 'verified']);
export type AddressStatus = z.output<typeof addressStatusSchema>;

/** Line breaks are allowed, and stay text. Postgres cannot store a NUL or half of a surrogate pair. */
function requiredText(label: string, maxLength: number) {
  return z
    .string()
    .trim()
    .min(1, `${label} is required`)
    .max(maxLength, `${label} must be at most ${formatNumber(maxLength)} characters`)
    .refine((text) => !text.includes('\0') && !/\p{Cs}/u.test(text), `${label} has a character that is not text`);
}

export const contactSchema = z.object({
  name: requiredText('Name', 100),
  email: requiredText('Email', 254)
    .check(z.email('Please enter a valid email'))
    .meta({ examples: ['ada@example.com'] }),
  subject: requiredText('Subject', 200),
  message: requiredText('Message', 10_000),
});
export type Contact = z.output<typeof contactSchema>;

const notificationsSchema = z.object({
  /** The master switch. While it is off, the other two are kept but have no effect. */
  emailNotifications: z.boolean(),
  securityAlerts: z.boolean(),
  dataBreachNotifications: z.boolean(),
});
export type Notifications = z.output<typeof notificationsSchema>;

const messageSchema = z.object({
  id: idSchema,
  receivedAt: z.iso.datetime(),
  name: z.string(),
  email: z.string(),
  subject: z.string(),
  message: z.string(),
  /** Set if the sender was signed in. The name and address are only what they typed. */
  account: z.object({ id: idSchema, username: z.string().nullable() }).nullable(),
});
export type ContactMessage = z.output<typeof messageSchema>;

const emailCountsSchema = z.object({
  waiting: z.int(),
  refused: z.int(),
  /** Given up after days of failed attempts. */
  expired: z.int(),
  /** Dropped by the daily limit for one address or account. */
  capped: z.int(),
  /** Why the newest email that has failed did so, unless it has since been sent. */
  lastFailure: z.string().nullable(),
});
export type EmailCounts = z.output<typeof emailCountsSchema>;

const oneMessage = {
  path: '/api/operator/messages/:id',
  owner: 'mail',
  operator: true,
  params: z.object({ id: idSchema }),
} as const;

export const mailRoutes = {
  getMailStatus: defineRoute({
    method: 'GET',
    path: '/api/mail/status',
    owner: 'mail',
    public: true,
    summary: 'Whether this server sends emails, and its support address.',
    response: z.object({ sendsLetters: z.boolean(), supportEmail: z.string().nullable() }),
  }),
  sendContactMessage: defineRoute({
    method: 'POST',
    path: '/api/contact',
    grows: true,
    owner: 'mail',
    public: true,
    summary: 'Store a message for the operator, and forward it to the support address if there is one.',
    body: contactSchema,
    response: okSchema.extend({ message: z.string() }),
  }),
  getAddressStanding: defineRoute({
    method: 'GET',
    path: '/api/mail/address',
    owner: 'mail',
    summary: "Whether the account's email address is verified. It follows a change of address by a moment.",
    response: z.object({
      address: z.string().nullable(),
      standing: addressStatusSchema.nullable(),
      /** The verification link that is yet to be used. One that is `capped` was over a daily limit, and not sent. */
      link: z.enum(['sent', 'expired', 'capped']).nullable(),
    }),
  }),
  resendVerification: defineRoute({
    method: 'POST',
    path: '/api/mail/address/resend',
    owner: 'mail',
    summary: "Send a new verification link to the account's email address. The old link stops working.",
    response: z.object({ address: z.string() }),
  }),
  verifyAddress: defineRoute({
    method: 'POST',
    path: '/api/mail/address/verify',
    owner: 'mail',
    public: true,
    summary: "Verify an account's email address, with the token that was sent to it.",
    body: z.object({ token: exactBytesSchema(32).meta({ examples: ['A'.repeat(43)] }) }),
    response: z.object({ address: z.string() }),
  }),
  getNotifications: defineRoute({
    method: 'GET',
    path: '/api/notifications',
    owner: 'mail',
    summary: 'Which emails the user wants. All are on until changed.',
    response: notificationsSchema,
  }),
  setNotifications: defineRoute({
    method: 'PUT',
    path: '/api/notifications',
    owner: 'mail',
    summary: 'Choose which emails to get. Turning off security emails sends a last one that says so.',
    body: notificationsSchema,
    response: notificationsSchema,
  }),
  listMessages: defineRoute({
    method: 'GET',
    path: '/api/operator/messages',
    owner: 'mail',
    operator: true,
    summary: 'A page of contact messages, the newest first, and counts of the emails that have not gone out.',
    query: z.object({ page: z.coerce.number<number>().int().min(1).max(1_000_000).default(1) }),
    response: z.object({
      messages: z.array(messageSchema.omit({ message: true })),
      total: z.int(),
      letters: emailCountsSchema,
    }),
  }),
  getMessage: defineRoute({ ...oneMessage, method: 'GET', summary: 'One contact message.', response: messageSchema }),
  deleteMessage: defineRoute({
    ...oneMessage,
    method: 'DELETE',
    summary: 'Delete a contact message, and any copy of it that has not left this server.',
    response: okSchema,
  }),
};
