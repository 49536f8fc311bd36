import type { Setting } from '../evidence.ts';
import type { Finding, Verdict } from './verdict.ts';

function evaluateSetting(settings: Setting[], finding: Omit<Finding, 'evidence'>): Verdict {
  const unsafe = settings.find(({ isSafe }) => !isSafe);
  const summary = (unsafe ?? settings[0])?.statement ?? '';
  return { findings: unsafe ? [{ ...finding, evidence: summary }] : [], summary };
}

export const evaluateTwoFactor = (settings: Setting[]) =>
  evaluateSetting(settings, { key: 'two-factor', type: 'two_factor_off', severity: 'high' });

export const evaluatePrivacy = (settings: Setting[]) =>
  evaluateSetting(settings, { key: 'public-profile', type: 'public_profile', severity: 'low' });
