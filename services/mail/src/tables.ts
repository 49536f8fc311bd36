import type { AddressStatus, PlanId } from '@holdfast/contracts';
import type { JobTables, RateLimitTables } from '@holdfast/service-kit';
import type { Generated } from 'kysely';

export interface NamedAddress {
  name: string;
  address: string;
}

export interface EmailContent {
  to: string;
  subject: string;
  text: string;
  replyTo?: NamedAddress;
}

export type EmailState = 'waiting' | 'sent' | 'refused' | 'expired' | 'capped' | 'withdrawn';

export interface MailTables extends JobTables, RateLimitTables {
  /** A copy of each account, from `account.changed` events. */
  accounts: {
    user_id: string;
    sequence: number;
    username: string;
    email: string | null;
    plan: PlanId;
    closed: boolean;
  };
  notifications: {
    user_id: string;
    email_notifications: boolean;
    security_alerts: boolean;
    data_breach_notifications: boolean;
    security_off_at: Date | null;
  };
  /** Each account's address, and those that it had until recently. */
  addresses: {
    user_id: string;
    address: string;
    standing: AddressStatus;
    /** What became of the last link, until it is used. One that is `filed` was written without a mail server. */
    link: 'mailed' | 'filed' | 'capped' | null;
    token_hash: Buffer | null;
    asked_at: Date | null;
    left_at: Date | null;
  };
  /** Which accounts have ever given an address, in order. */
  mailboxes: { mailbox_hash: Buffer; user_id: string; position: Generated<number> };
  /** Emails. A finished one keeps its row, without content, so that a late copy of its event sends nothing. */
  letters: {
    id: string;
    user_id: string | null;
    kind: string;
    mailbox: string;
    state: EmailState;
    content: EmailContent | null;
    /** The job that sends it, which every waiting email has. */
    job_id: string | null;
    /** Why it was refused or given up. While it waits, its job has the last failure. */
    failure: string | null;
    created_at: Generated<Date>;
  };
  findings: {
    event_id: string;
    kind: string;
    user_id: string;
    count: number;
    gathered: Generated<boolean>;
    raised_at: Generated<Date>;
  };
  messages: {
    id: Generated<string>;
    user_id: string | null;
    name: string;
    email: string;
    subject: string;
    message: string;
    received_at: Generated<Date>;
  };
}
