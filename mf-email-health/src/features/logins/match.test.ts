import { expect, it } from 'vitest';
import { mailboxLogin } from './match.ts';

const GMAIL = { email: 'Ada@gmail.com', provider: 'Gmail' };
const OWN = { email: 'ada@own.test', provider: 'Hosting Co' };
const login = (siteName, siteUrl, username) => ({ siteName, siteUrl, username });

it.each([
  [GMAIL, login('Personal', 'https://accounts.google.com/signin', 'ADA@gmail.com')],
  [GMAIL, login('Personal', 'mail.google.com', 'ada')],
  [GMAIL, login('Google', null, '')],
  [GMAIL, login('My e-mail', null, 'ada@gmail.com')],
  [OWN, login('Work', 'https://webmail.hosting.test', 'ada@own.test')],
  [OWN, login('Work', 'https://mail.own.test', 'ada')],
  [OWN, login('Hosting Co', 'https://hosting.test', 'ada@own.test')],
  [{ ...OWN, provider: 'Google Workspace' }, login('Work', 'https://google.com', 'ada@own.test')],
])('links %j to %j', (mailbox, candidate) => {
  expect(mailboxLogin(mailbox, [candidate])).toBe(candidate);
});

it.each([
  [GMAIL, login('Shop', 'https://shop.test', 'ada@gmail.com')],
  [GMAIL, login('Shop', null, 'ada@gmail.com')],
  [GMAIL, login('Daily Mail', 'https://news.test', 'ada@gmail.com')],
  [GMAIL, login('Gmail', 'https://google.com.other.test', 'ada@gmail.com')],
  [GMAIL, login('Gmail', 'https://google.com', 'grace@gmail.com')],
  [OWN, login('Mailchimp', 'https://mailchimp.com', 'ada@own.test')],
  [OWN, login('Wiki', 'https://wiki.own.test', 'ada@own.test')],
  [OWN, login('Blog', 'https://own.test', 'admin')],
])('never links %j to %j', (mailbox, candidate) => {
  expect(mailboxLogin(mailbox, [candidate])).toBeUndefined();
});

it('prefers the login that has both the address and the site', () => {
  const best = login('Z', 'https://google.com', 'ada@gmail.com');
  expect(mailboxLogin(GMAIL, [login('Google', null, ''), login('Mail', null, 'ada@gmail.com'), best])).toBe(best);
});
