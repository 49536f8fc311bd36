import { randomUUID } from 'node:crypto';
import { type DomainEvent, LIMITS, SECURITY_EVENTS, type SecurityEventKind } from '@holdfast/contracts';
import type { Letter } from './queue/queue-letter.ts';
import { factLines, type NextStep, ownerLetterText, timeInWords } from './wording.ts';

const PASSWORD_PAGE = '/settings/security';

const CHANGE_PASSWORD: NextStep = {
  advice: 'If not, change your master password, which signs out every other device:',
  path: PASSWORD_PAGE,
};

const REPLACE_RECOVERY_KEY: NextStep = {
  advice: 'If not, someone else may hold a key to your vault. Change your master password and your recovery key:',
  path: PASSWORD_PAGE,
};

/** Where changing the master password is not the right advice, or is no longer possible. */
const NEXT_STEPS: Partial<Record<SecurityEventKind, NextStep>> = {
  'password-changed': {
    advice: "If not, choose 'Forgot password?' and set a new one with your recovery key:",
    path: '/auth',
  },
  recovered: {
    advice: "If not, someone has your recovery key. Choose 'Forgot password?' and use it yourself, then replace it:",
    path: '/auth',
  },
  'recovery-key-made': REPLACE_RECOVERY_KEY,
  'recovery-key-replaced': REPLACE_RECOVERY_KEY,
  'second-factor-added': {
    advice: "If not, choose 'Forgot password?'. Your recovery key resets the master password and the second factor:",
    path: '/auth',
  },
  'second-factor-failed': {
    advice: 'If not, someone knows your master password, and your second factor stopped them. Change the password:',
    path: PASSWORD_PAGE,
  },
  exported: {
    advice: 'If not, change your master password, and then the passwords in your vault:',
    path: PASSWORD_PAGE,
  },
  closed: {
    advice: `If not, or if you change your mind, sign in and reopen it before it is erased in ${LIMITS.erasureDays} days:`,
    path: '/auth',
  },
};

const AFTER_A_RESTORE: NextStep = {
  advice:
    'Your master password, second factors, recovery key and devices went back to that time, so repeat any change made since.\n' +
    'Scheduled backups and scans have stopped, and must be set up again.\n' +
    'Sign in on each of your devices, which put back newer edits, and check the list of them:',
  path: '/settings/devices',
};

const isKnown = (kind: string): kind is SecurityEventKind => Object.hasOwn(SECURITY_EVENTS, kind);

const unlessItWasYou = ({ advice, path }: NextStep) => ({ advice: `If this was you, all is well.\n${advice}`, path });

/** Undefined for an event that is only logged, or an account without an address. */
export function securityLetter(
  { id, data }: DomainEvent<'account.security-event'>,
  publicUrl: string,
): Letter | undefined {
  const { userId, kind, email } = data;
  if (!email || !isKnown(kind) || !SECURITY_EVENTS[kind].letter) return undefined;
  const { title } = SECURITY_EVENTS[kind];
  const facts = factLines({
    What: title,
    Detail: data.detail,
    Account: data.username,
    When: timeInWords(new Date(data.at)),
    Device: data.device,
    'IP address': data.address,
  });
  const step = kind === 'server-restored' ? AFTER_A_RESTORE : unlessItWasYou(NEXT_STEPS[kind] ?? CHANGE_PASSWORD);
  const text = ownerLetterText(publicUrl, ['This happened on your Holdfast account.', facts], step);
  return { id, userId, kind, to: email, subject: `Holdfast: ${title}`, text };
}

export function lettersOffLetter(
  { userId, username, email, address }: Record<'userId' | 'username' | 'email' | 'address', string>,
  publicUrl: string,
): Letter {
  const paragraphs = [
    'Letters about the security of your Holdfast account were turned off. This is the last of them.',
    factLines({ Account: username, When: timeInWords(new Date()), 'IP address': address }),
  ];
  return {
    id: randomUUID(),
    userId,
    kind: 'letters-off',
    to: email,
    subject: 'Holdfast: Security letters turned off',
    text: ownerLetterText(publicUrl, paragraphs, unlessItWasYou(CHANGE_PASSWORD)),
  };
}
