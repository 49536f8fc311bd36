import type { Setting } from '../evidence.ts';
import type { Finding, Verdict } from './verdict.ts';

function judgeSetting(settings: Setting[], finding: Omit<Finding, 'evidence'>): Verdict {
  const unsafe = settings.find(({ isSafe }) => !isSafe);
  const summary = (unsafe ?? settings[0])?.statement ?? '';
  return { findings: unsafe ? [{ ...finding, evidence: summary }] : [], summary };
}

export const judgeTwoFactor = (settings: Setting[]) =>
  judgeSetting(settings, { key: 'two-factor', type: 'two_factor_off', severity: 'high' });

export const judgePrivacy = (settings: Setting[]) =>
  judgeSetting(settings, { key: 'public-profile', type: 'public_profile', severity: 'low' });
