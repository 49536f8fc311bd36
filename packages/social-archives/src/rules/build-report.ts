import type { ArchiveReport, ArchiveTopic } from '@holdfast/contracts';
import { plural } from '@holdfast/humanize';
import type { Evidence, Reading } from '../evidence.ts';
import { truncate } from '../text.ts';
import { DAY } from '../times.ts';
import { evaluateApps } from './apps.ts';
import { evaluateChanges } from './changes.ts';
import { evaluatePrivacy, evaluateTwoFactor } from './settings.ts';
import { evaluateSignIns } from './sign-ins.ts';
import type { Finding, Verdict } from './verdict.ts';

const MAX_FINDINGS = 20;
const RANKS = { high: 0, medium: 1, low: 2 };

/** The gravest first, each key once, and one last finding for all that do not fit. */
function limitFindings(topic: ArchiveTopic, findings: Finding[]): Finding[] {
  const byKey = new Map<string, Finding>();
  for (const finding of findings.toSorted((a, b) => RANKS[a.severity] - RANKS[b.severity])) {
    const key = truncate(finding.key, 100);
    if (!byKey.has(key)) byKey.set(key, { ...finding, key, evidence: truncate(finding.evidence, 400) });
  }
  const all = [...byKey.values()];
  const rest = all.slice(MAX_FINDINGS - 1);
  if (!rest[0] || rest.length === 1) return all;
  const { type, severity } = rest[0];
  const evidence = `And ${plural(rest.length, 'more finding')} of this kind. Review the full list in the platform's settings.`;
  return [...all.slice(0, MAX_FINDINGS - 1), { key: `${topic}:more`, type, severity, evidence }];
}

function evaluate<Item>(
  topic: ArchiveTopic,
  reading: Reading<Item>,
  rule: (items: Item[], asOf: number) => Verdict,
  asOf: number,
) {
  const isUnread = reading.items.length === 0 && reading.gaps.length > 0;
  const verdict: Verdict = isUnread ? { findings: [], summary: '' } : rule(reading.items, asOf);
  const gaps = [...reading.gaps, ...(verdict.gaps ?? [])];
  const findings = limitFindings(topic, verdict.findings);
  // A problem found in half a file is still a problem, but half a file never shows that all is well.
  const isTold = findings.length > 0 || gaps.length === 0;
  const sentences = isTold ? [verdict.summary, gaps.length > 0 && 'There may be more.', ...gaps, reading.caveat] : gaps;
  return {
    topic,
    isTold,
    ...(isTold && gaps.length > 0 && { isPartial: true }),
    summary: truncate(sentences.filter(Boolean).join(' '), 400),
    findings,
  };
}

/** The date that the archive states, else the zip's, unless its records are later. Failing both, the newest record. */
function datesOf({ madeAt: stated, signIns, changes, apps }: Evidence, writtenAt: number | null) {
  const newest = [
    ...signIns.items.map(({ at }) => at),
    ...changes.items.map(({ at }) => at),
    ...apps.items.map(({ addedAt, lastUsedAt }) => lastUsedAt ?? addedAt ?? 0),
  ].reduce((latest, time) => Math.max(latest, time), 0);
  const own = stated ?? (writtenAt && writtenAt > newest - DAY ? writtenAt : null);
  // A zip's times have no zone, so a fresh one can seem to come from the future.
  const madeAt = own && Math.min(own, Date.now());
  return { madeAt, asOf: madeAt ?? (newest || null) };
}

export function buildReport(evidence: Evidence, writtenAt: number | null) {
  const { madeAt, asOf } = datesOf(evidence, writtenAt);
  const time = asOf ?? Date.now();
  const topics = [
    evaluate('two-factor', evidence.twoFactor, evaluateTwoFactor, time),
    evaluate('connected-apps', evidence.apps, evaluateApps, time),
    evaluate('sign-ins', evidence.signIns, evaluateSignIns, time),
    evaluate('contact-changes', evidence.changes, evaluateChanges, time),
    evaluate('public-profile', evidence.privacy, evaluatePrivacy, time),
  ];
  const report: ArchiveReport = {
    madeAt: madeAt ? new Date(madeAt).toISOString() : null,
    topics: topics.map(({ findings, ...topic }) => ({
      ...topic,
      findings: findings.map(({ key, type, severity, evidence }) => ({ key, type, severity, evidence })),
    })),
  };
  const details = topics
    .flatMap(({ findings }) => findings)
    .flatMap(({ key, detail }) => (detail ? [[key, truncate(detail, 300)] as const] : []));
  return { report, asOf, details: Object.fromEntries(details) };
}
