import type { SiteAdvice } from '@holdfast/platform';
import type { Recommendation } from './rank.ts';

const METHODS = new Map([
  ['u2f', 'a security key'],
  ['totp', 'an authenticator app'],
  ['custom-hardware', 'its own device'],
  ['custom-software', 'its own app'],
  ['sms', 'text messages'],
  ['call', 'phone calls'],
  ['email', 'email'],
]);

export function fromSites({ plainHttp, secondFactor }: SiteAdvice): Recommendation[] {
  const plain = plainHttp.entries.map(({ id, siteName }): Recommendation => ({
    id: `http ${id}`,
    area: 'Vault',
    severity: 'medium',
    title: `Use https for ${siteName}`,
    detail:
      'Its address starts with http://, so anyone on the network could read the password. Change the address, if the site allows it.',
    link: `/vault?edit=${id}`,
  }));
  const unprotected = secondFactor.entries.map(
    ({ summary: { id, siteName }, methods, documentation }): Recommendation => {
      const best = [...METHODS].find(([method]) => methods.includes(method))?.[1];
      return {
        id: `second factor ${id}`,
        area: 'Vault',
        severity: 'low',
        title: `Turn on two-factor authentication for ${siteName}`,
        detail: `The site is listed as offering it${best ? `, with ${best}` : ''}. Your vault has no code for it.`,
        link: `/vault?view=${id}`,
        siteLink: documentation?.startsWith('https://') ? documentation : undefined,
        secondFactorOf: id,
      };
    },
  );
  return [...plain, ...unprotected];
}
