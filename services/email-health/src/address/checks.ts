/** The checks of an address that need no network. */
import { domainToUnicode } from 'node:url';
import type { CheckResult } from '@holdfast/scan-kit';
import { disposableEmailBlocklistSet } from 'disposable-email-domains-js';
import { getDomain } from 'tldts';
import type { Mailbox } from '../accounts/mailbox.ts';
import { failed, passed, type Verdict } from '../issues/verdict.ts';
import { likelyDomain } from './typo.ts';

export const ADDRESS_CHECKS = {
  disposable: { name: 'disposable', title: 'Disposable domain' },
  spelling: { name: 'spelling', title: 'Domain spelling' },
};

const DISPOSABLE_LIST = [{ name: 'The bundled list of disposable domains', url: null }];
const PROVIDER_LIST = [{ name: 'The bundled list of well-known providers', url: null }];
const DISPOSABLE = disposableEmailBlocklistSet();

function evaluateDisposable(domain: string): Verdict {
  const names = [domain, getDomain(domain, { allowPrivateDomains: true }), getDomain(domain)];
  const listed = names.find((name) => name !== null && DISPOSABLE.has(name));
  if (!listed) return passed('Not a known disposable domain.');
  return failed(
    'disposable_domain',
    'high',
    `${listed} is listed as a disposable mail service, whose mailboxes expire and can often be read by anyone.`,
    'Move the accounts that matter to an address that you will keep.',
  );
}

function evaluateSpelling(domain: string): Verdict {
  const likely = likelyDomain(domainToUnicode(domain));
  if (!likely) return passed('Not a likely misspelling of a well-known provider.');
  return failed(
    'mistyped_domain',
    'medium',
    `${domain} looks like a misspelling of ${likely}. Password resets sent there may reach a stranger.`,
    `If you meant ${likely}, correct it wherever you signed up with it, and add the right address here.`,
  );
}

export function checkAddress(mailbox: Mailbox): CheckResult[] {
  return [
    { ...ADDRESS_CHECKS.disposable, answer: { ...evaluateDisposable(mailbox.domain), sources: DISPOSABLE_LIST } },
    { ...ADDRESS_CHECKS.spelling, answer: { ...evaluateSpelling(mailbox.domain), sources: PROVIDER_LIST } },
  ];
}
