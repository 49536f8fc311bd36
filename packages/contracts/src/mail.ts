import * as z from 'zod';
import { idSchema, okSchema } from './fields.ts';
import { defineRoute } from './route.ts';

export const MESSAGES_PER_PAGE = 50;

/** Line breaks are allowed, and stay text. Postgres cannot store a NUL or half of a surrogate pair. */
function requiredText(label: string, maxLength: number) {
  return z
    .string()
    .trim()
    .min(1, `${label} is required`)
    .max(maxLength, `${label} must be at most ${maxLength.toLocaleString('en-US')} characters`)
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

const letterCountsSchema = z.object({
  waiting: z.int(),
  refused: z.int(),
  /** Given up after days of failed attempts. */
  expired: z.int(),
  /** Dropped by the daily limit for one address. */
  capped: z.int(),
  /** Why the newest letter that has failed did so, unless it has since been sent. */
  lastFailure: z.string().nullable(),
});
export type LetterCounts = z.output<typeof letterCountsSchema>;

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
    summary: 'Whether this server sends letters, and its support address.',
    response: z.object({ sendsLetters: z.boolean(), supportEmail: z.string().nullable() }),
  }),
  sendContactMessage: defineRoute({
    method: 'POST',
    path: '/api/contact',
    owner: 'mail',
    public: true,
    summary: 'Store a message for the operator, and forward it to the support address if there is one.',
    body: contactSchema,
    response: okSchema.extend({ message: z.string() }),
  }),
  getNotifications: defineRoute({
    method: 'GET',
    path: '/api/notifications',
    owner: 'mail',
    summary: 'Which letters the user wants. All are on until changed.',
    response: notificationsSchema,
  }),
  setNotifications: defineRoute({
    method: 'PUT',
    path: '/api/notifications',
    owner: 'mail',
    summary: 'Choose which letters to get. Turning off security letters sends a last one that says so.',
    body: notificationsSchema,
    response: notificationsSchema,
  }),
  listMessages: defineRoute({
    method: 'GET',
    path: '/api/operator/messages',
    owner: 'mail',
    operator: true,
    summary: 'A page of contact messages, the newest first, and counts of the letters that have not gone out.',
    query: z.object({ page: z.coerce.number<number>().int().min(1).max(1_000_000).default(1) }),
    response: z.object({
      messages: z.array(messageSchema.omit({ message: true })),
      total: z.int(),
      letters: letterCountsSchema,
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
