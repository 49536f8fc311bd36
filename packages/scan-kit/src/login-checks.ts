import { type LoginVerdict, passwordOccurrence, type Source } from '@holdfast/contracts';
import { PASSWORD_PROBLEMS, type PasswordProblem } from '@holdfast/security-core';
import type { CheckResult, NewFinding } from './types.ts';

export const LOGIN_CHECKS = {
  strength: { name: 'password-strength', title: 'Password strength' },
  reuse: { name: 'password-reuse', title: 'Password reuse' },
  leaks: { name: 'password-leaks', title: 'Known leaked passwords' },
  pwned: { name: 'pwned-passwords', title: 'Pwned Passwords' },
  site: { name: 'site-breaches', title: 'Breaches of the site' },
};

const BROWSER: Source[] = [{ name: 'Your vault, in your browser', url: null }];
const COMMON: Source[] = [{ name: 'The bundled list of common passwords', url: null }];
const PWNED: Source[] = [{ name: 'Pwned Passwords', url: 'https://haveibeenpwned.com/Passwords' }];
const CATALOGUE: Source[] = [{ name: 'Have I Been Pwned', url: 'https://haveibeenpwned.com' }];

type Password = NonNullable<LoginVerdict['password']>;
type Finder = (type: PasswordProblem, description: string) => NewFinding[];

function strengthResult({ strength }: Password, found: Finder): CheckResult {
  if (!strength) return { ...LOGIN_CHECKS.strength, failure: 'The password could not be rated.' };
  const findings = {
    weak: found('weak_password', 'Its password in your vault is rated weak: it is easy to guess.'),
    medium: found(
      'medium_password',
      'Its password in your vault is rated medium: it would not stand up to a long attack.',
    ),
    strong: [],
  }[strength];
  return { ...LOGIN_CHECKS.strength, answer: { result: `Rated ${strength}.`, sources: BROWSER, findings } };
}

function leakResults({ strength, exposedIn, pwnedCheckedAt }: Password, found: Finder): CheckResult[] {
  const where = exposedIn === 'pwned-passwords' ? 'in Pwned Passwords' : 'on the list of common passwords';
  const findings = exposedIn
    ? found('compromised_password', `Its password is ${where}, which attackers try first.`)
    : [];
  const leaks = {
    result: `${exposedIn ? 'Found' : 'Not'} ${where}.`,
    sources: exposedIn === 'pwned-passwords' ? PWNED : COMMON,
    findings,
  };
  const pwned = pwnedCheckedAt
    ? {
        answer: {
          result: exposedIn === 'pwned-passwords' ? 'Found.' : 'Not found.',
          sources: PWNED,
          findings: [],
          checkedAt: new Date(pwnedCheckedAt),
        },
      }
    : { failure: 'It has not answered for this password. Password Health says why, and is where to turn it on.' };
  return [
    // Rating a password is what compares it with the list.
    {
      ...LOGIN_CHECKS.leaks,
      ...((strength ?? exposedIn)
        ? { answer: leaks }
        : { failure: 'The list of common passwords could not be loaded.' }),
    },
    { ...LOGIN_CHECKS.pwned, ...pwned },
  ];
}

function siteResult({ site }: Password, found: Finder): CheckResult {
  if (!site)
    return { ...LOGIN_CHECKS.site, failure: 'The breach catalogue is not available. Password Health says why.' };
  const { breach, checkedAt } = site;
  const loss = `${breach?.title} lost passwords on ${breach?.date}`;
  const [result, findings] = !breach
    ? ['No known loss of passwords since this one was set.', []]
    : breach.isCertain
      ? [`${loss}.`, found('breached_site', `${loss}, and this password has not been changed since.`)]
      : [
          `${loss}, and it is not known when this one was set.`,
          found('maybe_breached_site', `${loss}. Your vault does not know whether this password is older than that.`),
        ];
  return {
    ...LOGIN_CHECKS.site,
    answer: {
      result,
      sources: CATALOGUE,
      findings: findings.map((finding) => ({ ...finding, key: `breach ${breach?.date}` })),
      checkedAt: new Date(checkedAt),
    },
  };
}

/** What a browser's verdict means. `hasSite` says whether the account's site is known, to be matched with breaches. */
export function loginResults(vaultId: string, { password }: LoginVerdict, hasSite: boolean): CheckResult[] {
  const checks = Object.values(LOGIN_CHECKS).filter((check) => hasSite || check !== LOGIN_CHECKS.site);
  if (!password)
    return checks.map((check) => ({
      ...check,
      failure: 'The linked login is gone from your vault, or has no password. Link another.',
    }));
  const found: Finder = (type, description) => [
    {
      key: type,
      type,
      severity: PASSWORD_PROBLEMS[type].severity,
      occurrence: password.stamp === undefined ? undefined : passwordOccurrence(vaultId, password.stamp),
      description,
      recommendedAction: 'Change it on the site to a generated password, and then in your vault.',
      link: `/vault?edit=${vaultId}`,
      extra: { vaultId },
    },
  ];
  const reused = password.isReused
    ? found(
        'reused_password',
        'Another login in your vault has the same password, so a leak there would open this account.',
      )
    : [];
  return [
    strengthResult(password, found),
    {
      ...LOGIN_CHECKS.reuse,
      answer: {
        result: password.isReused ? 'Used elsewhere too.' : 'Used for no other account.',
        sources: BROWSER,
        findings: reused,
      },
    },
    ...leakResults(password, found),
    ...(hasSite ? [siteResult(password, found)] : []),
  ];
}
