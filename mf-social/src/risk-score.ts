import type { SocialAccount } from '@holdfast/contracts';
import type { Tone } from '@holdfast/ui';

type RiskLevel = SocialAccount['riskLevel'];

const POINTS = { high: 100, medium: 50, low: 10 };

export const RISKS: Record<RiskLevel, { word: string; tone: Tone }> = {
  high: { word: 'High Risk', tone: 'danger' },
  medium: { word: 'Medium Risk', tone: 'warning' },
  low: { word: 'Low Risk', tone: 'good' },
  unknown: { word: 'Not checked', tone: 'neutral' },
};

/** Unchecked accounts are left out, since counting them as safe would flatter it. Null if that leaves none. */
export function riskScore(levels: readonly RiskLevel[]): { percent: number; level: RiskLevel } | null {
  const points = levels.flatMap((level) => (level === 'unknown' ? [] : POINTS[level]));
  if (points.length === 0) return null;
  const percent = Math.round(points.reduce((sum, each) => sum + each) / points.length);
  return { percent, level: percent >= 75 ? 'high' : percent >= 40 ? 'medium' : 'low' };
}
